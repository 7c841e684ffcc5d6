#include "cli/notes.h"

#include "cli/terminal.h"

enum status file_report(struct file_comparison *comparison, const char *name, bool is_quiet) {
    const char *const cause = sink_text(&comparison->cause);
    if (comparison->state == FILE_MISSING) {
        terminal_report("%s is missing; build it again without --check", name);
    } else if (comparison->state == FILE_STALE) {
        terminal_report("%s is stale%s%s; build it again", name, *cause != '\0' ? ": " : "", cause);
    } else if (!is_quiet) {
        terminal_report("%s is up to date%s", name,
                        comparison->is_format_1 ? ", in format 1; it can be regenerated in format 2"
                                                : "");
    }
    return comparison->state == FILE_RIGHT ? STATUS_OK : STATUS_DIFFERENT;
}

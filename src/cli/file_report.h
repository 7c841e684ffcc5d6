/* Says on standard error what `check` or `build --check` found of one file. */
#ifndef BALLTAB_CLI_FILE_REPORT_H
#define BALLTAB_CLI_FILE_REPORT_H

#include "cli/command.h"
#include "compare/output.h"

/* Returns the exit status that goes with the comparison. A quiet report names only failures. */
enum status file_report(struct file_comparison *comparison, const char *name, bool is_quiet);

#endif

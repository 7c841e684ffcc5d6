/* Prints the comments at the top of a header. */
#include "write/header/text.h"

#include "base/text.h"

/* A space parts whatever could close or open a comment, or start a trigraph. */
static void print_line(struct sink *sink, const char *at, const char *end) {
    sink_put(sink, "/* ");
    for (; at < end; at += text_show(at).bytes) {
        const bool is_risky =
            strncmp(at, "*/", 2) == 0 || strncmp(at, "/*", 2) == 0 ||
            (strncmp(at, "??", 2) == 0 && at[2] != '\0' && strchr("=/'()!<>-", at[2]) != NULL);
        sink_put(sink, text_show_with(at, ESCAPE_LAYOUT).text);
        if (is_risky) {
            sink_char(sink, ' ');
        }
    }
    sink_put(sink, " */");
}

/* Each line of the user's text is a comment of its own, so no backslash can join two lines. An
 * empty line stays empty. */
void comments_print(struct sink *sink, const struct contents *contents) {
    for (size_t i = 0; i < contents->request->comment_count; i++) {
        const char *line = contents->request->comments[i];
        do {
            const size_t length = strcspn(line, "\n");
            const size_t shown =
                length - (length > 0 && strncmp(line + length - 1, "\r\n", 2) == 0);
            if (shown > 0) {
                print_line(sink, line, line + shown);
            }
            sink_char(sink, '\n');
            line += length + (line[length] != '\0');
        } while (*line != '\0');
    }
}

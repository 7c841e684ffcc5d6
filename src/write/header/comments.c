#include "write/header/comments.h"

#include <string.h>

#include "base/text.h"

/* Each line of the user's text is a comment of its own, so no backslash can join two lines. A space
 * parts whatever could close or open a comment, or start a trigraph. */
void comments_print(struct sink *sink, const struct contents *contents) {
    for (size_t i = 0; i < contents->request->comment_count; i++) {
        sink_put(sink, "/* ");
        for (const char *at = contents->request->comments[i]; *at != '\0';
             at += text_show(at).bytes) {
            if (*at == '\n') {
                sink_put(sink, at[1] != '\0' ? " */\n/* " : "");
            } else if (strncmp(at, "\r\n", 2) != 0) {
                sink_put(sink, text_show(at).text);
            }
            const bool is_risky =
                strncmp(at, "*/", 2) == 0 || strncmp(at, "/*", 2) == 0 ||
                (strncmp(at, "??", 2) == 0 && at[2] != '\0' && strchr("=/'()!<>-", at[2]) != NULL);
            sink_put(sink, is_risky ? " " : "");
        }
        sink_put(sink, " */\n");
    }
}

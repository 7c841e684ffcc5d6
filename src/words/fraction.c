/* A fraction of something, in words. */
#include "words/parts.h"

#include <inttypes.h>

void fraction_print(struct sink *sink, int64_t top, int64_t bottom, const char *whole) {
    static const char *const names[] = {"half",         "a third of", "a quarter of",
                                        "a fifth of",   "a sixth of", "a seventh of",
                                        "an eighth of", "a ninth of", "a tenth of"};
    if (top == 1 && bottom >= 2 && bottom <= 10) {
        sink_format(sink, "%s %s", names[bottom - 2], whole);
    } else {
        sink_format(sink, "%" PRId64 "/%" PRId64 " of %s", top, bottom, whole);
    }
}

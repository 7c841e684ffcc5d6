#include "write/prefix.h"

#include "io/path.h"

static bool is_alphanumeric(char c) {
    return is_letter(c) || is_digit(c);
}

/* An underscore at either end, or a second one, would make a reserved name. */
bool prefix_admit(const char *prefix, struct error *error) {
    bool ok = is_letter(prefix[0]);
    for (const char *at = prefix; ok && *at != '\0'; at++) {
        ok = is_alphanumeric(at[0]) || (at[0] == '_' && is_alphanumeric(at[1]));
    }
    return ok || FAIL(error,
                      "--prefix '%s' does not make safe C names; start with a letter, and go on "
                      "with letters and digits, joined by single underscores",
                      error_excerpt(prefix).text);
}

char *prefix_make(const struct request *request) {
    if (request->prefix != NULL) {
        return memory_copy_text(request->prefix);
    }
    struct sink prefix = {0};
    const char *at = path_base(request->name);
    const char *const end = path_suffix(request->name);
    while (at < end && !is_alphanumeric(*at)) {
        at++;
    }
    if (at == end || is_digit(*at)) {
        sink_put(&prefix, "balltab");
    }
    for (bool starts_word = true; at < end; starts_word = !is_alphanumeric(*at++)) {
        if (is_alphanumeric(*at) && starts_word && prefix.length > 0) {
            sink_format(&prefix, "_%c", *at);
        } else if (is_alphanumeric(*at)) {
            sink_char(&prefix, *at);
        }
    }
    sink_char(&prefix, '\0');
    return prefix.bytes;
}

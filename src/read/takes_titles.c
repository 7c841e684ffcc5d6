/* In a takes file without labels, a line that is not a number is passed over as a title if it
 * stands above the first take. So a first take that has anything around it would be lost. */
#include "read/game_files.h"

#include "base/text.h"

/* Whether the text has three numbers with the same mark between them, or a colon between two. */
static bool has_date_or_time(const char *text) {
    for (const char *at = text; *at != '\0'; at++) {
        if (is_digit(at[0]) && at[1] != '\0' && strchr("-/.:", at[1]) != NULL && is_digit(at[2])) {
            const char *const end = at + 2 + strspn(at + 2, "0123456789");
            if (at[1] == ':' || (end[0] == at[1] && is_digit(end[1]))) {
                return true;
            }
        }
    }
    return false;
}

static bool is_only_numbers(const char *text) {
    const char *at = text_skip_marks(text);
    const bool has_number = is_digit(*at);
    while (is_digit(*at)) {
        at = text_skip_marks(at + 1);
    }
    return has_number && *at == '\0' && !has_date_or_time(text);
}

/* Whether --takes would accept the text, without the marks around it, and it names a set. */
static bool names_set(const char *text) {
    text = text_skip_marks(text);
    size_t length = strlen(text);
    while (length > 0 && !is_letter(text[length - 1]) && !is_digit(text[length - 1])) {
        length--;
    }
    char *const name = memory_copy_start(text, length);
    struct take_list list = {0};
    struct error ignored;
    const bool is_set = take_list_parse(&list, name, &ignored) && list.set_count > 0;
    take_list_free(&list);
    free(name);
    return is_set;
}

/* What follows the last ":" or "=", or the whole title. The colon of a time does not count. */
static const char *find_value(const char *title) {
    const char *value = title;
    for (const char *at = title; *at != '\0'; at++) {
        const bool is_in_time = at > title && is_digit(at[-1]) && is_digit(at[1]);
        if (*at == '=' || (*at == ':' && !is_in_time)) {
            value = at + 1;
        }
    }
    return value;
}

static bool admit_title(const struct reader *reader, uint64_t line, struct error *error) {
    const char *const text = head_line(&reader->head, line);
    char *const title = memory_copy_start(text, strcspn(text, "#\n"));
    text_narrow(title, ":=");
    const char *const value = find_value(title);
    bool ok = true;
    if (names_set(title) || names_set(value)) {
        ok = FAIL(error,
                  "'%s' could be a title or a set of takes; give a set with --takes, or start a "
                  "title with '#'",
                  error_excerpt(title).text);
    } else if (is_digit(*text_skip_marks(title)) || is_only_numbers(value)) {
        ok = FAIL(error,
                  "'%s' could be a title or hold a take; write a take alone on its line, or start "
                  "a title with '#'",
                  error_excerpt(title).text);
    }
    free(title);
    return ok || reader_doubt(reader, line, error);
}

bool takes_titles_admit(const struct reader *reader, struct error *error) {
    const struct labels *const labels = &reader->labels;
    if (!labels->is_implied) { /* between spaces, the line "take = 1" passes as labels */
        return !reader->parser.delimiter.is_padded ||
               row_find_label(&labels->row, "=", 0) == labels->row.count ||
               admit_title(reader, labels->row.line, error);
    }
    bool ok = true;
    for (uint64_t line = 1; ok && line < reader->head.next_line; line++) {
        ok = admit_title(reader, line, error);
    }
    return ok;
}

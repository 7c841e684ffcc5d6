/* A title may not hold a number that could be a take, unless the takes below it have that number.
 * In a file without labels, whatever stands above the first take is passed over, so such a take
 * would be lost. A number could be a take where the title lists takes, or if it is smaller than
 * every take, as a first one is. Below a title with the word "take", any number could, since that
 * title may be labels whose rows did not fit them. Digits right after a letter, as in Column1, are
 * part of a name.
 *
 * The name of a set could stand for the set. It is a title if all the takes belong to that set. And
 * a date in the place of a take is no title if it could have been typed as takes. */
#include "read/takes_titles.h"

#include <strings.h>

#include "base/number.h"
#include "base/text.h"
#include "read/csv/dates.h"

#define LIST_MARKS ":={,;\t" /* a list of takes may follow any of these */

static bool has_number_as_label(const struct row *labels) {
    size_t column = 0;
    while (column < labels->count && !is_digit(*text_skip_marks(row_field(labels, column)))) {
        column++;
    }
    return column < labels->count;
}

/* A line such as `take 1` or `take,1` passes as labels, but is a title unless the rows have a
 * second column. Between spaces any sentence with that word passes, so there the lines above it are
 * titles too, and a number is never taken for a label. */
struct takes_titles takes_titles_find(const struct reader *reader) {
    const struct labels *const labels = &reader->labels;
    const uint64_t end = reader->head.next_line;
    if (labels->is_implied) {
        return (struct takes_titles){1, end, false};
    }
    return reader->parser.delimiter.is_padded
               ? (struct takes_titles){1, end, !has_number_as_label(&labels->row)}
               : (struct takes_titles){labels->row.line, end, true};
}

/* A spreadsheet saves an empty column too, but one with only a number at its top is no column. */
static bool has_second_column(const struct reader *reader) {
    const struct row *const row = reader->row;
    return row->count > 1 || (row->width > 1 && !is_digit(*row_field(&reader->labels.row, 1)));
}

void takes_titles_watch(struct takes_titles *titles, const struct reader *reader) {
    if (titles->may_be_labels && has_second_column(reader)) {
        *titles = (struct takes_titles){0};
    }
}

/* Whether the text, without the marks around it, would name a set in --takes that lacks one of the
 * takes. If so, this sets `*stray` to that take. */
static bool names_other_set(const char *text, const struct runs *takes, uint32_t *stray) {
    text = text_skip_marks(text);
    size_t length = strcspn(text, "#");
    while (length > 0 && !is_letter(text[length - 1]) && !is_digit(text[length - 1])) {
        length--;
    }
    char *const name = memory_copy_start(text, length);
    struct take_list list = {0};
    struct error ignored;
    const bool is_set = take_list_parse(&list, name, &ignored) && list.set_count > 0;
    runs_settle(&list.runs);
    *stray = is_set ? take_list_first_missing(&list, takes) : 0;
    take_list_free(&list);
    free(name);
    return *stray != 0;
}

/* The name may be the whole title, or follow its last ":" or "=". */
static bool admit_set(const char *title, const struct runs *takes, struct error *error) {
    const char *value = title + strlen(title);
    while (value > title && value[-1] != ':' && value[-1] != '=') {
        value--;
    }
    uint32_t stray = 0;
    if (!names_other_set(title, takes, &stray) && !names_other_set(value, takes, &stray)) {
        return true;
    }
    return FAIL(error,
                "could be a title or a set of takes, since the take %u below it is not in that "
                "set; give a set with --takes",
                stray);
}

/* The number in the first `length` characters of the text. One that is too large for a take gives
 * NO_LAST_TAKE. */
static uint32_t read_number(const char *text, size_t length) {
    uint64_t number = 0;
    struct error ignored;
    return number_parse_start(text, length, NUMBER_TYPED, MAX_BALLS, &number, &ignored)
               ? (uint32_t)number
               : NO_LAST_TAKE;
}

/* Whether the digits are part of a name, such as Column1 or powers-of-2. */
static bool ends_name(const char *title, const char *digits) {
    const char *const name = set_names[SET_POWERS];
    return (digits > title && is_letter(digits[-1])) ||
           ((size_t)(digits - title) >= strlen(name) &&
            strncasecmp(digits - strlen(name), name, strlen(name)) == 0);
}

/* From where on the title could list takes. That is its end if it could not. */
static const char *find_list(const char *title) {
    if (is_digit(*text_skip_marks(title))) {
        return title;
    }
    const char *at = title;
    while (*at != '\0' && strchr(LIST_MARKS, *at) == NULL && strncasecmp(at, "take", 4) != 0 &&
           strncasecmp(at, "move", 4) != 0) {
        at++;
    }
    return at;
}

/* The text 1,500 is one number if that is listed, and otherwise two. This spoils the title. */
static bool admit_numbers(char *title, bool may_be_row, const struct runs *takes,
                          struct error *error) {
    static const char digits[] = "0123456789";
    dates_blank(title);
    const char *const list = may_be_row ? title : find_list(title);
    for (char *at = strpbrk(title, digits); at != NULL; at = strpbrk(at, digits)) {
        const size_t length = strspn(at, digits);
        const size_t with_thousands = length + number_measure_thousands(at + length);
        const uint32_t number = read_number(at, length);
        const bool could_be_take =
            !ends_name(title, at) && (at >= list || number < runs_smallest(takes));
        if (runs_have(takes, read_number(at, with_thousands))) {
            at += with_thousands;
        } else if (!could_be_take || runs_have(takes, number)) {
            at += length;
        } else {
            at[length] = '\0';
            return FAIL(error,
                        "could be a title or hold a take, since %s is not among the takes below "
                        "it; write each take alone on its line",
                        error_excerpt(at).text);
        }
    }
    return true;
}

/* Where the text of a line's first cell starts. A spreadsheet may have put quotes around it. */
static const char *find_first_cell(const char *line) {
    line = text_skip_invisible(line);
    return line + (*line == '"');
}

static bool admit_date(const char *title, struct error *error) {
    const char *const start = text_skip_invisible(find_first_cell(title));
    char *const cell = memory_copy_start(start, length_before(start, "\",;\t#"));
    const bool ok = !dates_could_be_takes(cell);
    free(cell);
    return ok || FAIL(error, "could be a title, or takes that look like a date or a time, as a "
                             "spreadsheet turns 1-3 into 3-Jan; write each take alone on its line");
}

static bool admit_title(const struct reader *reader, uint64_t line, bool may_be_row,
                        const struct runs *takes, struct error *error) {
    const char *const text = head_line(&reader->head, line);
    char *const title = memory_copy_start(text, strcspn(text, "\n"));
    const struct excerpt shown = error_excerpt(title);
    text_narrow(title, LIST_MARKS);
    const bool ok = *find_first_cell(title) == '#' ||
                    (admit_date(title, error) && admit_set(title, takes, error) &&
                     admit_numbers(title, may_be_row, takes, error));
    free(title);
    if (ok) {
        return true;
    }
    /* Below a single label, only a comma can stand before a note. */
    const bool has_notes = reader->labels.is_implied && reader->parser.delimiter.character != ',';
    error_prepend(error, "'%s' ", shown.text);
    error_append(error, ".\nIf it is a title, start it with '#', or put the %s above the takes.",
                 has_notes ? "labels 'take' and 'note'" : "label 'take'");
    return reader_fail_at_line(reader, line, error);
}

bool takes_titles_admit(const struct takes_titles *titles, const struct reader *reader,
                        const struct runs *takes, struct error *error) {
    bool ok = true;
    bool is_below_label = false;
    for (uint64_t line = titles->first; ok && line < titles->end; line++) {
        ok = admit_title(reader, line, is_below_label, takes, error);
        is_below_label |= text_has_word(head_line(&reader->head, line), "take");
    }
    return ok;
}

/* A note with no label above it may not go on with the list, since its writer may have meant more
 * takes. A list goes on with a larger number, as in `1, 2 or 3`, or with the word "take" and any
 * other number, as in `1,take 2`. */
#include "read/takes_notes.h"

#include "base/number.h"
#include "base/text.h"
#include "game/take_list.h"
#include "read/csv/dates.h"

/* Whether the text after some digits makes them part of a word, as in 2nd, 2-way, 2.5 and 2%. */
static bool continues_word(const char *rest) {
    return (*rest != '\0' && text_skip_marks(rest) == rest) || *rest == '%' ||
           (*rest == '-' && is_letter(rest[1])) || (*rest == '.' && is_digit(rest[1]));
}

/* The take with which the text starts, as a word of its own, or else 0. */
static uint64_t find_first_take(const char *text) {
    const size_t digits = strspn(text, "0123456789");
    const size_t length = digits + number_measure_thousands(text + digits);
    uint64_t number = 0;
    struct error ignored;
    const bool is_take =
        digits > 0 && !continues_word(text + length) &&
        number_parse_start(text, length, NUMBER_TYPED, MAX_BALLS, &number, &ignored) &&
        !dates_stand_first(text);
    return is_take ? number : 0;
}

static bool goes_on_with_list(const char *note, uint32_t take) {
    const char *const after_word = label_after(note, "take");
    const size_t gap = after_word != NULL ? strspn(after_word, " :=") : 0;
    if (gap == 0) {
        return find_first_take(note) > take;
    }
    const uint64_t other = find_first_take(after_word + gap);
    return other != 0 && other != take;
}

/* The cell in which the first note without a label starts, right of `column`, or "" if there is
 * none. The cells after it are the rest of that note, as in `3, see pages 4, 5 or 6`. The search
 * ends at a "#" that is no comment, such as one that a spreadsheet has put in quotes. */
static const char *find_note(const struct reader *reader, size_t column) {
    const struct row *const row = reader->row;
    for (size_t i = column + 1; i < row->count && strchr(row_field(row, i - 1), '#') == NULL; i++) {
        const char *const text = row_field(row, i);
        if (*text != '\0' && *text != '#' && *row_field(&reader->labels.row, i) == '\0') {
            return text;
        }
    }
    return "";
}

bool takes_notes_admit(const struct reader *reader, size_t column, uint32_t take,
                       struct error *error) {
    const char *const note = find_note(reader, column);
    if (*note == '\0' || !goes_on_with_list(note, take)) {
        return true;
    }
    error_set(error,
              "'%s' could be a note or go on with the takes; write each take alone on its line.\n"
              "If it is a note, start it with '#', or put a label above its column.",
              error_excerpt(note).text);
    return reader_fail_at_line(reader, reader->row->line, error);
}

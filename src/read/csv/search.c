/* Chooses a file's delimiter and its row of labels. The first lines of the file, its head, are read
 * once under each delimiter, and each such attempt knows nothing of the others. An attempt settles
 * on its labels at once if they are certain, and otherwise when a row of data follows them. The
 * attempt that settles on the earliest line wins, and among equals the first in the list. So the
 * delimiter is never guessed from counts. */
#include "read/csv/search.h"

#include <strings.h>

#include "base/number.h"

const char numbers_above_labels[] =
    "this row of numbers is above the labels; move the labels to the top";

/* Most files show their labels at once, and their rows can be very long. So the head starts small,
 * and grows only while nothing is found. */
enum { FIRST_LINES = 4, GROWTH = 4 };

/* There is an attempt for each of five delimiters, for that of a "sep=" line, and for a column
 * without labels. */
enum { MAX_ATTEMPTS = 7 };

struct search {
    struct head *head;
    const struct file_kind *kind;
    char named_delimiter; /* that of a "sep=" line, or 0 */
    struct attempt attempts[MAX_ATTEMPTS];
    size_t count;
};

/* A first line such as "sep=:" adds a delimiter. It is no row, as in a spreadsheet. */
static bool read_named_delimiter(struct search *search, struct error *error) {
    struct line line;
    if (!head_next_line(search->head, &line, error)) {
        return false;
    }
    const char *const text = line.bytes + (line.bytes[0] == '"');
    if (strncasecmp(text, "sep=", 4) == 0 && text[4] != '\n' && text[4] != '"') {
        search->named_delimiter = text[4];
    }
    return true;
}

static void forget_attempts(struct search *search) {
    while (search->count > 0) {
        labels_free(&search->attempts[--search->count].labels);
    }
}

static struct attempt *add_attempt(struct search *search, struct delimiter delimiter,
                                   bool is_usual) {
    struct attempt *const attempt = &search->attempts[search->count++];
    *attempt =
        (struct attempt){.delimiter = delimiter, .is_usual = is_usual, .labels.kind = search->kind};
    return attempt;
}

static bool make_attempts(struct search *search, uint64_t last, struct error *error) {
    const struct {
        struct delimiter delimiter;
        bool is_usual;
    } choices[] = {{{',', false}, true},  {{';', false}, true},
                   {{'\t', false}, true}, {{search->named_delimiter, false}, true},
                   {{'|', false}, false}, {{' ', true}, false}};
    const uint64_t first = search->named_delimiter != '\0' ? 2 : 1;
    forget_attempts(search);
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        if (choices[i].delimiter.character != '\0' &&
            !attempt_labels(add_attempt(search, choices[i].delimiter, choices[i].is_usual),
                            search->head, first, last, error)) {
            return false;
        }
    }
    return search->kind->lone_label == NULL ||
           attempt_bare_column(add_attempt(search, choices[0].delimiter, true), search->head, first,
                               last, error);
}

/* Whether the attempt's labels were a title, since other labels stand between them and the data, or
 * stand where the data should have been. Comments cannot unseat certain labels. */
static bool was_title(const struct search *search, const struct attempt *attempt) {
    const uint64_t first = attempt_is_certain(attempt) || attempt->labels.is_implied
                               ? attempt->data_line
                               : attempt->line_below;
    const uint64_t end = attempt->data_line + (attempt->faulty_width > 0);
    for (size_t i = 0; i < search->count; i++) {
        for (uint64_t line = first; line < end; line++) {
            if (bits_have(search->attempts[i].label_lines, (uint32_t)line)) {
                return true;
            }
        }
    }
    return false;
}

/* Certain labels settle the matter for the line after them, and others for their row of data. */
static uint64_t settling_line(const struct attempt *attempt) {
    return attempt_is_certain(attempt) ? attempt->line_below : attempt->data_line;
}

/* Whether `attempt` is preferred to `other`, which comes earlier in the list. The earlier settling
 * line decides, with two exceptions. A single label passes under the comma, but gives way to a
 * delimiter that parts the row below it from its name. And on the same line, a comment above a
 * faulty row gives way. */
static bool settles_before(const struct attempt *attempt, const struct attempt *other) {
    if (attempt->has_row_names && other->labels.row.width == 1 && !other->has_row_names &&
        attempt->data_line == other->data_line) {
        return true;
    }
    if (settling_line(attempt) != settling_line(other)) {
        return settling_line(attempt) < settling_line(other);
    }
    return other->faulty_width > 0 && row_is_comment(&other->labels.row);
}

static struct attempt *first_to_settle(struct search *search) {
    struct attempt *best = NULL;
    for (size_t i = 0; i < search->count; i++) {
        struct attempt *const attempt = &search->attempts[i];
        if (settling_line(attempt) != 0 && !was_title(search, attempt) &&
            (best == NULL || settles_before(attempt, best))) {
            best = attempt;
        }
    }
    return best;
}

/* A column without labels, in which every number has a note, is read if nothing else fits. */
static struct attempt *find_noted_column(struct search *search) {
    struct attempt *const last = &search->attempts[search->count - 1];
    return last->labels.is_implied ? last : NULL;
}

/* If nothing has settled, what remains is nearly always to name the likeliest cause. Labels above a
 * faulty row of several fields are handed on, so that reading the row names its fault, and so are
 * labels whose rows all start and end as comments do. Next come labels that an invisible character
 * spoils, a row that nearly passed as labels, and then labels that have no rows. */
static struct attempt *explain_failure(struct search *search, uint64_t *line, struct error *error) {
    struct attempt *const end = search->attempts + search->count;
    for (struct attempt *attempt = search->attempts; attempt < end; attempt++) {
        if (attempt->faulty_width > 1 || attempt->has_hashed_row) {
            return attempt;
        }
    }
    for (struct attempt *attempt = search->attempts; attempt < end; attempt++) {
        if (attempt->spoiled_line != 0) {
            *line = attempt->spoiled_line;
            error_set(error,
                      "a column is missing, since the label '%s' holds an invisible character; "
                      "type the label again",
                      attempt->spoiled_label.text);
            return NULL;
        }
    }
    for (struct attempt *attempt = search->attempts; attempt < end; attempt++) {
        if (attempt->lack != NULL) {
            *line = attempt->lack_line;
            error_set(error, "%s", attempt->lack);
            return NULL;
        }
        if (attempt_has_labels(attempt) &&
            (attempt->is_usual || attempt->line_below > search->head->starts.count)) {
            return attempt;
        }
    }
    const size_t lines = search->head->starts.count;
    if (lines >= MAX_HEAD_LINES) {
        error_set(error,
                  "found no row of labels in the first %s lines, and none is sought further down",
                  number_grouped(MAX_HEAD_LINES).text);
    } else {
        error_set(error, "%s", lines == 0 ? "the file is empty" : "found no row of labels");
    }
    error_append(error, "; start it with %s", search->kind->wanted);
    return NULL;
}

static struct attempt *find_best(struct search *search, uint64_t *line, struct error *error) {
    struct attempt *best = NULL;
    bool ok = read_named_delimiter(search, error);
    for (uint64_t last = FIRST_LINES; ok && last <= MAX_HEAD_LINES; last *= GROWTH) {
        ok = make_attempts(search, last, error);
        best = first_to_settle(search);
        if (best != NULL && best->data_line != 0) {
            break;
        }
    }
    if (!ok) {
        *line = search->head->text.line;
        return NULL;
    }
    best = best != NULL ? best : find_noted_column(search);
    return best != NULL ? best : explain_failure(search, line, error);
}

bool search_labels(struct attempt *found, struct head *head, const struct file_kind *kind,
                   uint64_t *line, struct error *error) {
    struct search search = {.head = head, .kind = kind};
    *found = (struct attempt){0};
    *line = 0;
    struct attempt *const best = find_best(&search, line, error);
    if (best != NULL) {
        *found = *best;
        best->labels = (struct labels){0};
    }
    forget_attempts(&search);
    if (found->numbers_above != 0) { /* to pass over data as if it were a title would lose it */
        *line = found->numbers_above;
        return FAIL(error, "%s", found->labels.is_implied ? several_numbers : numbers_above_labels);
    }
    return best != NULL;
}

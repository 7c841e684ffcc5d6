#include "read/csv/advice.h"

#include "base/vector.h"
#include "read/csv/slips.h"
#include "read/csv/spacing.h"

void advice_free(struct advice *advice) {
    free(advice->lines);
}

void advice_note_line(struct advice *advice, const struct labels *labels, uint64_t line) {
    if (labels->kind->is_table) {
        advice->count = (size_t)min_u64(advice->count, 1);
    }
    advice->lines = memory_grow(advice->lines, advice->count, &advice->capacity, sizeof line);
    advice->lines[advice->count++] = line;
}

void advice_add(const struct advice *advice, const struct labels *labels, uint64_t line,
                struct error *error) {
    const size_t above = count_below_u64(advice->lines, advice->count, line);
    if (above < advice->count && advice->lines[above] == line) {
        const bool has_stop = error->message[strlen(error->message) - 1] == '.';
        error_append(error, "%s\n%s", has_stop ? "" : ".",
                     labels->row.delimiter == ' ' ? spacing_advice : slips_tab_advice);
    }
}

#include "read/csv/advice.h"

#include "base/vector.h"
#include "read/csv/slips.h"
#include "read/csv/spacing.h"

void advice_free(struct advice *advice) {
    free(advice->runs);
}

void advice_note_line(struct advice *advice, const struct labels *labels, uint64_t line) {
    if (advice->count > 0 && advice->runs[advice->count - 1].last + 1 == line) {
        advice->runs[advice->count - 1].last = line;
        return;
    }
    if (labels->kind->is_table) {
        advice->count = (size_t)min_u64(advice->count, 1);
    }
    advice->runs =
        memory_grow(advice->runs, advice->count, &advice->capacity, sizeof *advice->runs);
    advice->runs[advice->count++] = (struct line_run){line, line};
}

void advice_add(const struct advice *advice, const struct labels *labels, uint64_t line,
                struct error *error) {
    const struct sort_key key = {sizeof *advice->runs, offsetof(struct line_run, last), true};
    const size_t above = count_keys_below(advice->runs, advice->count, key, line);
    if (above < advice->count && advice->runs[above].first <= line) {
        const bool has_stop = error->message[strlen(error->message) - 1] == '.';
        error_append(error, "%s\n%s", has_stop ? "" : ".",
                     labels->row.delimiter == ' ' ? spacing_advice : slips_tab_advice);
    }
}

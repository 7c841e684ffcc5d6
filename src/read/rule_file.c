/* Reads a rule file, in which each row gives a take and the limit that follows it. */
#include "read/game_files.h"

#include <inttypes.h>

#include "base/number.h"

struct entry {
    uint32_t take;
    uint64_t limit;
    uint64_t line;
};

struct entries {
    struct entry *items;
    size_t count;
    size_t capacity;
};

static enum likeness judge(const struct row *row, const char **lack) {
    const bool has_take = row_find_label(row, "take", 0) < row->count;
    const bool has_limit = row_find_label(row, "limit", 0) < row->count;
    if (has_take != has_limit) {
        *lack = has_take ? "the column 'limit' is missing; a rule file needs take and limit"
                         : "the column 'take' is missing; a rule file needs take and limit";
    }
    return has_take && has_limit ? SURELY_LABELS : NOT_LABELS;
}

static void mark_data(const struct row *labels, bool *is_data) {
    is_data[row_find_label(labels, "take", 0)] = true;
    is_data[row_find_label(labels, "limit", 0)] = true;
}

static bool add_entry(struct entries *entries, const struct reader *reader,
                      struct take_column *take_column, size_t limit_column, struct error *error) {
    struct entry entry = {.line = reader->row->line};
    if (!take_cell_read(reader, take_column, &entry.take, error) ||
        !reader_number(reader, limit_column, NUMBER_MAX, &entry.limit, error)) {
        return false;
    }
    entries->items = memory_grow(entries->items, entries->count, &entries->capacity, sizeof entry);
    entries->items[entries->count++] = entry;
    return true;
}

static bool read_entries(struct entries *entries, struct reader *reader, struct error *error) {
    struct take_column take = {0};
    size_t limit = 0;
    bool ok = reader_find_column(reader, "take", &take.index, error) &&
              reader_find_column(reader, "limit", &limit, error) && reader_next(reader, error);
    while (ok && reader->row != NULL) {
        ok = add_entry(entries, reader, &take, limit, error) && reader_next(reader, error);
    }
    return ok;
}

static int compare_entries(const void *a, const void *b) {
    const struct entry *const x = a;
    const struct entry *const y = b;
    if (x->take != y->take) {
        return x->take < y->take ? -1 : 1;
    }
    return (x->line > y->line) - (x->line < y->line);
}

static bool gather(struct game *game, const struct entries *entries, const struct reader *reader,
                   struct error *error) {
    if (entries->count == 0) {
        error_set(error, "there are no rows below the labels; list each allowed take");
        return reader_fail_at_line(reader, reader->labels.row.line, error);
    }
    qsort(entries->items, entries->count, sizeof *entries->items, compare_entries);
    for (size_t i = 0; i < entries->count; i++) {
        const struct entry entry = entries->items[i];
        const struct entry before = entries->items[i > 0 ? i - 1 : 0];
        if (entry.take == before.take && entry.limit != before.limit) {
            error_set(error,
                      "take %u has the limit %" PRIu64 " here, but %" PRIu64 " on line %" PRIu64
                      "; keep one",
                      entry.take, entry.limit, before.limit, before.line);
            return reader_fail_at_line(reader, entry.line, error);
        }
        runs_add(&game->takes.list.runs, (struct take_run){entry.take, entry.take});
        rule_list_take(&game->rule, entry.take, held_to(entry.limit, MAX_BALLS));
    }
    return true;
}

bool rule_file_read(struct game *game, const struct input *input, struct error *error) {
    static const struct file_kind kind = {
        .judge = judge,
        .mark_data = mark_data,
        .is_value = field_looks_like_number,
        .wanted = "the line take,limit",
        .most_rows = 1000000,
        .rows_advice = "list fewer takes, or use --rule",
    };
    struct reader reader;
    struct entries entries = {0};
    const bool ok = reader_open(&reader, input, &kind, error) &&
                    read_entries(&entries, &reader, error) &&
                    gather(game, &entries, &reader, error) && reader_confirm(&reader, error);
    free(entries.items);
    reader_free(&reader);
    return ok;
}

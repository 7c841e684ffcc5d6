/* Any bytes must be read or refused cleanly. The same bytes also choose a table, which is saved in
 * one of many ways and must come back cell for cell. */
#include "read/table_file.h"
#include "base/sink.h"
#include "fuzz.h"

static bool receive_claim(void *context, const struct claim *claim, struct error *error) {
    (void)error;
    require(claim->balls <= MAX_BALLS && claim->row >= 2);
    require(claim->value >= -1 && (claim->subject.role >= ROLE_SUMMARY || claim->value <= 1));
    *(bool *)context = true;
    return true;
}

static void receive_pile(void *context, uint32_t balls) {
    (void)context;
    require(balls <= MAX_BALLS);
}

static void receive_unchecked(void *context, size_t column, const char *label) {
    (void)context;
    (void)column;
    require(label != NULL);
}

static bool read_table(const struct input *input, struct error *error) {
    bool has_claims = false;
    const struct table_listener listener = {receive_claim, receive_pile, receive_unchecked,
                                            &has_claims};
    const bool ok = table_file_read(input, &listener, NULL, error);
    require(!ok || has_claims);
    return ok;
}

/* Each byte after the first is a row: its bits are the verdicts for the limits 1 to 8. */
struct grid {
    const uint8_t *rows;
    size_t received;
};

static bool receive_cell(void *context, const struct claim *claim, struct error *error) {
    (void)error;
    struct grid *const grid = context;
    const size_t row = grid->received / 8;
    const size_t bit = grid->received++ % 8;
    require(claim->balls == row && claim->subject.limit == bit + 1);
    require((claim->value != 0) == (grid->rows[row] >> bit & 1));
    return true;
}

static void round_trip(uint8_t style, const uint8_t *rows, size_t count) {
    const char delimiter = ",;\t|"[style & 3];
    const char *const end = style & 4 ? "\r\n" : "\n";
    const char *const quote = style & 8 ? "\"" : "";
    const char *const words[] = {style & 16 ? "FALSE" : "0", style & 16 ? "true" : "1"};
    struct sink text = {0};
    sink_format(&text, "%s%sballs", style & 32 ? "A title, with a comma" : "", end);
    for (uint32_t limit = 1; limit <= 8; limit++) {
        sink_format(&text, "%c%s%u", delimiter, style & 64 ? "limit_" : "", limit);
    }
    for (size_t row = 0; row < count; row++) {
        sink_format(&text, "%s%s%zu", end, style & 128 ? end : "", row);
        for (uint32_t bit = 0; bit < 8; bit++) {
            sink_format(&text, "%c%s%s%s", delimiter, quote, words[rows[row] >> bit & 1], quote);
        }
    }
    struct grid grid = {rows, 0};
    const struct table_listener listener = {receive_cell, receive_pile, receive_unchecked, &grid};
    const struct input input = {.file = fmemopen(text.bytes, text.length, "r"), .name = "file"};
    struct error error;
    require(input.file != NULL &&
            input_close(&input, table_file_read(&input, &listener, NULL, &error), &error));
    require(grid.received == 8 * count);
    sink_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_file(data, size, read_table);
    if (size > 1) {
        round_trip(data[0], data + 1, size <= 16 ? size - 1 : 16);
    }
    return 0;
}

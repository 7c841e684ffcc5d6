/* The flat layout: one number for each pile, in labelled lines that people can review. */
#include "write/header/arrays.h"
#include "write/header/layout.h"

enum { PER_LINE = 10 };

struct chain flat_store(const uint32_t *values, uint32_t count, const struct progress *progress) {
    (void)progress;
    return chain_flat(values, count);
}

/* No width depends on the data, so a longer table leaves the earlier lines as they are. */
static void print_entries(struct sink *sink, const struct lookup *lookup,
                          const struct stage *stage) {
    (void)lookup;
    for (uint32_t i = 0; i < stage->count; i++) {
        if (i % PER_LINE == 0) {
            sink_format(sink, "\n    /* %4u */", i);
        }
        arrays_print_number(sink, stage->entries[i], 3);
    }
}

const struct storage flat_storage = {flat_store, NULL, print_entries};

static uint64_t bytes_for(uint32_t last_index, uint64_t largest) {
    return chain_bytes_for((uint64_t)last_index + 1, chain_bits_for((uint32_t)largest | UINT8_MAX));
}

/* The table is not solved yet, so this reckons as if the largest allowed take won somewhere. */
uint64_t flat_most_bytes(const struct request *request) {
    const struct rule *const rule = &request->game->rule;
    const uint32_t last_take = contents_last_take(request);
    uint64_t bytes = bytes_for(request->balls,
                               min_u32(takes_upper_bound(&request->game->takes), request->balls));
    if (contents_lists_takes(request)) {
        bytes += bytes_for(last_take, 1);
    }
    if (rule->kind == RULE_LISTED) {
        const int64_t largest = rule_examine_piles(rule, MAX_BALLS).value.high;
        bytes += bytes_for(last_take, held_to((uint64_t)largest, request->balls));
    }
    return bytes;
}

static bool admit(const struct request *request, struct error *error) {
    return layout_admit_bytes(request, flat_most_bytes(request), error);
}

static void fill(struct contents *contents) {
    contents_add_table(contents, &flat_storage);
}

const struct layout flat_layout = {"flat", admit, fill};

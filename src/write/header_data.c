#include "write/header_data.h"

#include <ctype.h>

#include "base/number.h"
#include "base/util.h"
#include "write/pack.h"
#include "write/prefix.h"

enum { MAX_DATA_BYTES = 16 * 1024 * 1024, MAX_COMPARED_RUNS = 4 };

uint32_t header_last_take(const struct request *request) {
    return min_u32(takes_largest(&request->game->takes), request->balls);
}

static bool needs_lookup(const struct request *request, enum lookup_kind kind) {
    const struct takes *const takes = &request->game->takes;
    if (kind != LOOKUP_ALLOWED) {
        return kind == LOOKUP_SMALLEST || takes->has_limits;
    }
    size_t index = 0;
    for (size_t runs = 0; runs < MAX_COMPARED_RUNS && index < takes->count; runs++) {
        takes_next_run(takes, &index);
    }
    return index < takes->count;
}

static uint32_t lookup_length(const struct request *request, enum lookup_kind kind) {
    return (kind == LOOKUP_SMALLEST ? request->balls : header_last_take(request)) + 1;
}

static uint64_t grid_bytes(const struct request *request) {
    const uint64_t rows = request->layout == LAYOUT_GRID ? (uint64_t)request->balls + 1 : 0;
    return rows * header_grid_row_bytes(request);
}

static bool admit_bytes(const struct request *request, uint64_t bytes, struct error *error) {
    const bool is_packed = request->layout == LAYOUT_PACKED;
    return bytes <= MAX_DATA_BYTES ||
           FAIL(error, "the %s layout needs %s%s bytes of data, past the limit of 16 MiB; use %s",
                layout_names[request->layout], is_packed ? "" : "up to ",
                number_grouped(bytes).text,
                is_packed ? "fewer --balls" : "--layout packed or fewer --balls");
}

bool header_data_admit(const struct request *request, struct error *error) {
    const struct takes *const takes = &request->game->takes;
    uint32_t largest[LOOKUP_COUNT] = {[LOOKUP_SMALLEST] = header_last_take(request)};
    for (size_t i = 0; i < takes->count; i++) {
        largest[LOOKUP_LIMIT] |= min_u32(takes->ranges[i].limit, request->balls);
    }
    uint64_t bytes = grid_bytes(request);
    for (enum lookup_kind kind = 0; kind < LOOKUP_COUNT; kind++) {
        if (needs_lookup(request, kind)) {
            bytes += packing_bytes_for(lookup_length(request, kind),
                                       packing_bits_for(largest[kind] | UINT8_MAX));
        }
    }
    return request->layout == LAYOUT_PACKED || admit_bytes(request, bytes, error);
}

static uint32_t *list_by_take(const struct request *request, enum lookup_kind kind) {
    const struct takes *const takes = &request->game->takes;
    const uint32_t length = lookup_length(request, kind);
    uint32_t *const values = calloc(length, sizeof *values);
    for (size_t i = 0; values != NULL && i < takes->count; i++) {
        const struct take_range range = takes->ranges[i];
        for (uint32_t take = range.first; take <= range.last && take < length; take++) {
            values[take] = kind == LOOKUP_ALLOWED ? 1 : min_u32(range.limit, request->balls);
        }
    }
    return values;
}

static bool make_lookup(struct header_data *data, enum lookup_kind kind,
                        const struct progress *progress, struct error *error) {
    const uint32_t *values = data->table->smallest;
    if (kind != LOOKUP_SMALLEST) {
        values = data->by_take[kind] = list_by_take(data->request, kind);
    }
    if (values == NULL) {
        return FAIL_MEMORY(error);
    }
    const uint32_t length = lookup_length(data->request, kind);
    if (data->request->layout == LAYOUT_PACKED) {
        return pack_array(&data->lookups[kind], values, length, progress, error);
    }
    data->lookups[kind] = packing_flat(values, length);
    return true;
}

static bool make_names(struct header_data *data) {
    prefix_print(&data->names[0], data->request);
    data->prefix = sink_text(&data->names[0]);
    for (const char *at = data->prefix; *at != '\0'; at++) {
        sink_char(&data->names[1], (char)toupper((unsigned char)*at));
    }
    data->macro_prefix = sink_text(&data->names[1]);
    return *data->macro_prefix != '\0';
}

/* FNV-1a, on the bytes of `value` from the lowest. */
static void mix(uint64_t *hash, uint32_t value) {
    for (uint32_t shift = 0; shift < 32; shift += 8) {
        *hash = (*hash ^ ((value >> shift) & UINT8_MAX)) * UINT64_C(0x100000001b3);
    }
}

static void mix_text(uint64_t *hash, const char *text) {
    do {
        mix(hash, (unsigned char)*text);
    } while (*text++ != '\0');
}

static uint64_t find_id(const struct header_data *data) {
    const struct game *const game = data->request->game;
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    mix_text(&hash, data->prefix);
    mix_text(&hash, layout_names[data->request->layout]);
    mix_text(&hash, game->rule.text);
    mix_text(&hash, game->opening.text);
    mix(&hash, game->misere);
    mix(&hash, data->request->balls);
    for (size_t i = 0; i < game->takes.count; i++) {
        mix(&hash, game->takes.ranges[i].first);
        mix(&hash, game->takes.ranges[i].last);
        mix(&hash, game->takes.ranges[i].limit);
    }
    const struct packing *const smallest = &data->lookups[LOOKUP_SMALLEST];
    for (uint32_t i = 0; i < smallest->stage_count; i++) {
        for (uint32_t j = 0; j < smallest->stages[i].count; j++) {
            mix(&hash, smallest->stages[i].entries[j]);
        }
    }
    return hash;
}

bool header_data_make(struct header_data *data, const struct request *request,
                      const struct table *table, const struct progress *progress,
                      struct error *error) {
    *data = (struct header_data){.request = request, .table = table, .bytes = grid_bytes(request)};
    if (!make_names(data)) {
        return FAIL_MEMORY(error);
    }
    for (enum lookup_kind kind = 0; kind < LOOKUP_COUNT; kind++) {
        if (needs_lookup(request, kind) && !make_lookup(data, kind, progress, error)) {
            return false;
        }
        data->bytes += packing_bytes(&data->lookups[kind]);
    }
    if (!admit_bytes(request, data->bytes, error)) {
        return false;
    }
    data->id = find_id(data);
    return true;
}

void header_data_free(struct header_data *data) {
    for (enum lookup_kind kind = 0; kind < LOOKUP_COUNT; kind++) {
        packing_free(&data->lookups[kind]);
        free(data->by_take[kind]);
    }
    sink_free(&data->names[0]);
    sink_free(&data->names[1]);
}

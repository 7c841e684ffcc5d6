#include "write/header/layout.h"

#include "base/number.h"

enum { MAX_DEFAULT_FLAT_BALLS = 2000 };

const struct layout *const layouts[LAYOUT_COUNT] = {&flat_layout, &packed_layout, &grid_layout,
                                                    &pattern_layout};

const struct layout *layout_default(uint32_t balls) {
    return balls <= MAX_DEFAULT_FLAT_BALLS ? &flat_layout : &packed_layout;
}

bool layout_admit_bytes(const struct request *request, uint64_t most_bytes, struct error *error) {
    return most_bytes <= MAX_DATA_BYTES ||
           FAIL(error,
                "the %s layout needs up to %s bytes of data, past the limit of 16 MiB; use "
                "--layout packed or fewer --balls",
                request->layout->name, number_grouped(most_bytes).text);
}

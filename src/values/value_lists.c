#include "values/value_lists.h"

/* To ask for one value takes about as many steps as the takes lie apart, and such a step costs as
 * much as trying this many takes in order. */
enum { STEP_COST = 4 };

struct value_lists value_lists_start(const struct game *game, const struct runs *runs,
                                     const uint32_t *values, uint32_t balls, uint32_t modulus) {
    const uint32_t most = game_largest_limit(game, balls);
    const uint64_t takes = runs_takes_up_to(runs, most);
    return (struct value_lists){.takes = parity_takes_start(runs, balls + 1, modulus),
                                .values = values,
                                .most_values = (size_t)(takes * takes / STEP_COST / (most + 1))};
}

void value_lists_add(struct value_lists *lists, uint32_t balls) {
    while (lists->count <= lists->values[balls]) {
        lists->of_value =
            memory_grow(lists->of_value, lists->count, &lists->capacity, sizeof *lists->of_value);
        lists->of_value[lists->count++] = (struct classes){0};
    }
    classes_add(&lists->of_value[lists->values[balls]], &lists->takes, balls);
    parity_takes_extend(&lists->takes, balls + 1);
}

void value_lists_free(const struct value_lists *lists) {
    for (size_t value = 0; value < lists->count; value++) {
        classes_free(&lists->of_value[value]);
    }
    free(lists->of_value);
    parity_takes_free(&lists->takes);
}

struct wanted {
    const uint32_t *values;
    uint32_t value;
};

static bool has_value(const void *context, uint32_t balls) {
    const struct wanted *const wanted = context;
    return wanted->values[balls] == wanted->value;
}

bool value_lists_reach(const struct value_lists *lists, uint32_t balls, uint32_t limit,
                       uint32_t value) {
    const struct wanted wanted = {lists->values, value};
    return value < lists->count &&
           parity_search(&lists->takes,
                         (struct pile_set){&lists->of_value[value], has_value, &wanted}, balls,
                         limit, true) != 0;
}

#include "values/steps.h"

bool steps_start(struct steps *steps, uint32_t balls, int32_t first_value) {
    *steps = (struct steps){.starts = calloc((size_t)balls + 2, sizeof *steps->starts),
                            .first_value = first_value};
    return steps->starts != NULL;
}

void steps_free(struct steps *steps) {
    free(steps->items);
    free(steps->starts);
    *steps = (struct steps){0};
}

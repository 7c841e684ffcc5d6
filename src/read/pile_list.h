/* The piles of a sum, each written as BALLS or BALLS:LIMIT. */
#pragma once

#include "io/input.h"

struct pile {
    uint64_t balls;
    uint64_t limit;
    bool has_limit; /* otherwise the pile is at its opening */
};

/* Starts zeroed, and ends by freeing `items`. */
struct pile_list {
    struct pile *items;
    size_t count;
    size_t capacity;
    struct excerpt first; /* the first pile as it was typed */
};

bool pile_list_add(struct pile_list *piles, const char *text, struct error *error);

/* Refuses a whole list that is empty, or that is one pile with commas and so may be several. Nobody
 * starts a pile with 0, so 250,000 is one. */
bool pile_list_admit(const struct pile_list *piles, struct error *error);

/* Adds all the piles of a text, in which they stand between white space. */
bool pile_list_read(struct pile_list *piles, const struct input *input, struct error *error);

/* An array of numbers with a binary tree above it, in which each node holds the largest number
 * below. Changing a number and both searches take logarithmic time. */
#pragma once

#include "base/memory.h"

struct max_tree {
    uint32_t *nodes; /* the root is 1, and the children of i are 2i and 2i + 1 */
    uint32_t leaves; /* a power of 2: the index of the first leaf, and how many there are */
};

/* Has room for the indexes up to `last`, all with this number. It ends by freeing `nodes`. */
static inline struct max_tree max_tree_start(uint32_t last, uint32_t number) {
    struct max_tree tree = {.leaves = 1};
    while (tree.leaves <= last) {
        tree.leaves *= 2;
    }
    tree.nodes = memory_zeroed(2 * (size_t)tree.leaves, sizeof *tree.nodes);
    for (size_t i = 0; number != 0 && i < 2 * (size_t)tree.leaves; i++) {
        tree.nodes[i] = number;
    }
    return tree;
}

static inline uint32_t max_tree_at(const struct max_tree *tree, uint32_t index) {
    return tree->nodes[tree->leaves + index];
}

static inline void max_tree_set(const struct max_tree *tree, uint32_t index, uint32_t number) {
    for (uint32_t node = tree->leaves + index; node > 0 && tree->nodes[node] != number; node /= 2) {
        tree->nodes[node] = number;
        number = max_u32(number, tree->nodes[node ^ 1]);
    }
}

/* The largest number from `first` to before `end`; 0 if there is none. */
static inline uint32_t max_tree_largest(const struct max_tree *tree, uint32_t first, uint32_t end) {
    uint32_t largest = 0;
    for (first += tree->leaves, end += tree->leaves; first < end; first /= 2, end /= 2) {
        largest = first % 2 == 1 ? max_u32(largest, tree->nodes[first++]) : largest;
        largest = end % 2 == 1 ? max_u32(largest, tree->nodes[--end]) : largest;
    }
    return largest;
}

/* The first index from `first` on whose number exceeds `bound`; `leaves` if there is none. */
static inline uint32_t max_tree_first_above(const struct max_tree *tree, uint32_t first,
                                            uint32_t bound) {
    if (first >= tree->leaves) {
        return tree->leaves;
    }
    uint32_t node = tree->leaves + first;
    while (tree->nodes[node] <= bound) {
        /* Go on to the largest subtree that starts after this one. */
        node++;
        node >>= __builtin_ctz(node);
        if (node == 1) {
            return tree->leaves;
        }
    }
    while (node < tree->leaves) {
        node = 2 * node + (tree->nodes[(size_t)2 * node] <= bound);
    }
    return node - tree->leaves;
}

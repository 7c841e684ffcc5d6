/* A random expression, with its text and with a plain evaluator in fractions. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct formula_node {
    char kind; /* an operator, or one of the letters in formula.c */
    int64_t tenths;
    size_t first;
    size_t second;
};

struct formula {
    struct formula_node nodes[32];
    size_t count;
    char text[512];
};

/* A rule in `take` and `left`, or an opening in `balls`. */
struct formula formula_random(uint64_t *state, bool is_rule);

/* Rounded down, and held between 0 and `left`, which for an opening is the pile. */
int32_t formula_limit(const struct formula *formula, uint32_t take, uint32_t left);

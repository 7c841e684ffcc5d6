/* Prints a header's lookups as C arrays: one array for each stage of each lookup's chain. */
#pragma once

#include "write/header/contents.h"

/* One stage of one lookup. */
struct array {
    const struct contents *contents;
    enum lookup_kind kind;
    uint32_t number;
};

static inline const struct stage *array_stage(struct array array) {
    return &array.contents->lookups[array.kind].chain.stages[array.number];
}

/* How many arrays the same lookup has. */
static inline uint32_t array_count(struct array array) {
    return array.contents->lookups[array.kind].chain.stage_count;
}

/* Prints "pfx_smallest", or for the second of several arrays "pfx_smallest_2". */
void array_print_name(struct sink *sink, struct array array);

/* These print a declaration of each array, and each array itself. */
void arrays_declare(struct sink *sink, const struct contents *contents);
void arrays_define(struct sink *sink, const struct contents *contents);

/* For the layouts: one entry with a space before and a comma after it, in decimal or in hex. */
void arrays_print_number(struct sink *sink, uint32_t value, uint32_t width);
void arrays_print_byte(struct sink *sink, uint32_t value);

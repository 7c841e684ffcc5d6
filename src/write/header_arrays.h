/* A header's data as C arrays. */
#ifndef BALLTAB_WRITE_HEADER_ARRAYS_H
#define BALLTAB_WRITE_HEADER_ARRAYS_H

#include "write/header_data.h"

/* What the header calls a lookup and its index, and what it says of it. */
struct lookup_words {
    const char *name;
    const char *index;
    const char *meaning;
};
extern const struct lookup_words lookup_words[LOOKUP_COUNT];

/* One stage of one lookup. */
struct header_array {
    const struct header_data *data;
    enum lookup_kind kind;
    uint32_t number;
};

static inline const struct stage *stage_of(struct header_array array) {
    return &array.data->lookups[array.kind].stages[array.number];
}

static inline bool is_only_stage(struct header_array array) {
    return array.data->lookups[array.kind].stage_count == 1;
}

void header_array_print_name(struct sink *sink, struct header_array array);

/* Template slots whose subject is a `struct header_data`. */
void header_print_declarations(struct sink *sink, const void *subject);
void header_print_arrays(struct sink *sink, const void *subject);

#endif

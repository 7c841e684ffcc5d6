/* One row of a CSV file, and how its fields are compared with the labels that balltab knows. */
#pragma once

#include "base/sink.h"
#include "base/util.h"

struct field {
    size_t start; /* in the text of its row */
    bool is_quoted;
    bool is_indented; /* it starts with "#", and spaces stand between that and its delimiter */
};

struct row {
    uint64_t line;    /* where it starts in the file, from 1 */
    uint64_t number;  /* as a spreadsheet counts, from 1 */
    size_t width;     /* how many fields it has */
    size_t count;     /* the same, less the empty ones at the end */
    char delimiter;   /* at which it was split */
    char start;       /* its first character in the file, after any spaces */
    bool is_indented; /* there were such spaces */
    bool has_gap;     /* in the file, two delimiters in a row come before a filled field */
    bool has_hash;    /* somewhere in it, so that it may have a comment */
    bool has_comment; /* which has been cut off */
    bool has_ditto; /* a lone quote has opened a field, which took in what would be a row of data */
    const char *flaw; /* why it could not be split into fields, or NULL */

    struct sink text; /* each field and a NUL */
    struct field *fields;
    size_t capacity;
};

/* The field without quotes and outer spaces; "" past the last. */
static inline const char *row_field(const struct row *row, size_t column) {
    return column < row->count ? row->text.bytes + row->fields[column].start : "";
}

static inline bool row_is_comment(const struct row *row) {
    return *row_field(row, 0) == '#';
}

/* These add a field at the end, and an empty one in front. */
void row_append(struct row *row, const char *text, size_t length);
void row_prepend_empty(struct row *row);

/* Room for `count` fields behind those of the row, which stay as they are. */
struct field *row_make_room(struct row *row, size_t count);

/* The copy goes to row_free. */
struct row row_copy(const struct row *row);

/* The row's fields without their invisible characters. Ordinary spaces stay. */
struct row row_copy_visible(const struct row *row);

/* This keeps the row's memory, and its place in the file. */
void row_clear(struct row *row);
void row_free(struct row *row);

/* The first column from `start` that has this label; `count` if there is none. */
size_t row_find_label(const struct row *row, const char *name, size_t start);

/* How many quote marks its fields have in the file. */
size_t row_count_quotes(const struct row *row);

/* Whether most of its fields are numbers, and at least two. After "# " none counts. */
bool row_is_mostly_numbers(const struct row *row);

/* What follows `name` in `label`, or NULL if it starts otherwise. Case does not matter, nor does a
 * "#" in front. An underscore in `name` also stands for a space, a hyphen, a dot or nothing. */
const char *label_after(const char *label, const char *name);
bool label_is(const char *label, const char *name);

/* Whether a field has only digits and points. */
bool field_is_plain_number(const char *text);

/* Whether a field has only digits and points, or is a whole number in another spelling, such as
 * 1e+05. A date with hyphens or a time is neither. */
bool field_is_number(const char *text);

/* Whether a field is meant as a number, though perhaps as one that will be refused. */
bool field_looks_like_number(const char *text);

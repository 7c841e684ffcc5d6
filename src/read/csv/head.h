/* The lines of a file, with the first of them held in memory. The search for labels goes through
 * those once for each delimiter, and yet the file is read only once, so it may be a pipe. */
#pragma once

#include "base/vector.h"
#include "read/csv/text.h"

struct head {
    struct text_file text;
    uint64_t next_line; /* the number of the line that head_next_line gives next, from 1 */
    bool is_holding;    /* lines that are read from the file are added to the head */
    struct sink held;   /* each line and a NUL */
    struct vector starts;
};

/* Call head_free in any case. */
bool head_open(struct head *head, FILE *file, struct error *error);
void head_free(struct head *head);

/* Gives the next line, or one of length 0 at the end of the file. To go back to a line that is
 * held, set `next_line` first. */
bool head_next_line(struct head *head, struct line *line, struct error *error);

/* A line that is held, with its LF. */
static inline const char *head_line(const struct head *head, uint64_t number) {
    return head->held.bytes + head->starts.items[number - 1];
}

/* Whether the next line is held already, or there is room for it. */
bool head_has_room(const struct head *head);

/* The files that describe a game. */
#pragma once

#include "game/game.h"
#include "read/csv/reader.h"

/* A CSV with the columns `take` and `limit`: the allowed takes, and the limit that each gives. This
 * fills the takes and the rule of a zeroed game. */
bool rule_file_read(struct game *game, const struct input *input, struct error *error);

/* A takes file: one take a line, or a CSV file with a column `take`. This reads the takes into an
 * empty list. A column `limit` is refused, unless the game has its rule from elsewhere. */
bool takes_file_read(struct take_list *takes, const struct input *input, bool has_rule,
                     struct error *error);

/* What the two share: the column `take`. Starts zeroed but for its index. */
struct take_column {
    size_t index;
    uint64_t count; /* of the takes so far */
    uint64_t sum;
};

/* Reads the take of the reader's current row. */
bool take_cell_read(const struct reader *reader, struct take_column *column, uint32_t *take,
                    struct error *error);

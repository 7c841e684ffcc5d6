/* The answer of `query`, in words and as JSON. */
#ifndef BALLTAB_CLI_COMMANDS_QUERY_H
#define BALLTAB_CLI_COMMANDS_QUERY_H

#include "pattern/finding.h"
#include "pattern/position.h"
#include "values/explanation.h"

struct answer {
    const struct game *game;
    const struct position *position;
    uint64_t given_limit; /* not held to the pile */
    bool is_opening;
    const struct explanation *explanation; /* or NULL; if there is one, the position has a table */
    const struct finding *finding; /* with an explanation: the pattern that gives the reason */
};

void answer_print_text(struct sink *sink, const struct answer *answer, uint32_t width);
void answer_print_json(struct sink *sink, const struct answer *answer);

#endif

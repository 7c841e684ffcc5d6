/* The answer of `query`, in words and as JSON. */
#ifndef BALLTAB_CLI_ANSWER_H
#define BALLTAB_CLI_ANSWER_H

#include "pattern/oracle.h"
#include "solve/explanation.h"

struct answer {
    const struct game *game;
    const struct oracle *oracle;
    uint64_t given_limit; /* not held to the pile */
    bool is_opening;
    const struct explanation *explanation; /* or NULL; if there is one, the oracle has a table */
};

void answer_print_text(struct sink *sink, const struct answer *answer, uint32_t width);
void answer_print_json(struct sink *sink, const struct answer *answer);

#endif

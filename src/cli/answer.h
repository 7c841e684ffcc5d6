/* The answer of `query`, in words and as JSON. */
#ifndef BALLTAB_CLI_ANSWER_H
#define BALLTAB_CLI_ANSWER_H

#include "solve/explanation.h"

struct answer {
    const struct table *table; /* whose largest pile is the one asked about */
    uint64_t given_limit;
    uint32_t limit; /* held to the pile */
    bool is_opening;
    const struct explanation *explanation; /* or NULL */
};

void answer_print_text(struct sink *sink, const struct answer *answer, uint32_t width);
void answer_print_json(struct sink *sink, const struct answer *answer);

#endif

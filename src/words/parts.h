/* The sentences that one file of words/ prints for another. A name starts with its file's. */
#pragma once

#include "pattern/openings.h"
#include "words/ranges.h"

/* More Grundy values than this are not spelled out. */
enum { MOST_VALUES = 100 };

/* The losing openings of a period of who wins. */
struct period_losses {
    struct ranges early; /* the piles below the preperiod */
    struct ranges remainders;
};

struct period_losses period_find_losses(const struct openings *openings);

/* Whether the losses, or the Grundy values, are too many to spell out. */
bool period_is_too_long(const struct openings *openings);

/* Whether each Grundy value is the pile's remainder by the period. */
bool period_values_are_remainders(const struct openings *openings);

/* Prints the Grundy values of the piles from `first` to before `end`. */
void period_print_values(struct sink *sink, const struct openings *openings, uint64_t first,
                         uint64_t end, const char *gap);

/* Prints "a third of the pile" if the fraction has a short name, and else "2/5 of the pile". */
void fraction_print(struct sink *sink, int64_t top, int64_t bottom, const char *whole);

/* Says which takes the condition allows, in sentences that end their lines. */
void condition_describe(struct sink *sink, const struct expr *condition);

/* Says that an answer goes past the end of the game's takes file. */
void rules_print_end_of_file(struct sink *sink, const struct game *game);

/* States the period. Returns whether that leaves no pile's result untold. */
bool period_state(struct sink *sink, const struct openings *openings);

/* States a base. Returns whether the statement holds for every pile. */
bool terms_state_base(struct sink *sink, const struct pattern *pattern);

/* How to play by a base, in paragraphs that each end their line. `needs_terms` says that
 * terms_state_base has not been called. */
void terms_explain_base(struct sink *sink, const struct pattern *pattern, bool needs_terms);

/* States a ladder: which openings lose, which needs a plain game, or else which moves win. */
void ladder_state(struct sink *sink, const struct game *game, bool is_of_openings);

/* In a plain game, ends the sentence "63 is " about a term of the ladder. */
void ladder_name_losing_pile(struct sink *sink, const struct game *game);

/* How to play by a ladder, in a paragraph that ends its line. `needs_terms` says that ladder_state
 * has not been called. */
void ladder_explain(struct sink *sink, const struct game *game, bool needs_terms);

/* What the terms of a base are called, such as "Fibonacci numbers", or NULL. */
const char *terms_name(const struct pattern *pattern);

/* Lists a base's terms up to a pile from 1 up, or the first of them if they are many. */
void terms_print_up_to(struct sink *sink, const struct pattern *pattern, uint64_t balls);

/* Prints "44 = 34 + 8 + 2", the sum of a base's terms for a pile from 1 up. Of a very long sum it
 * prints only the first terms and the last two. */
void terms_print_sum(struct sink *sink, const struct pattern *pattern, uint64_t balls);

/* Says how to play a game whose table has a proved period, in paragraphs that end their lines. */
void strategy_explain(struct sink *sink, const struct pattern *pattern);

/* Prints the sentence that says what happens if a limit forbids the take that was advised. */
void strategy_mind_limit(struct sink *sink, const struct game *game);

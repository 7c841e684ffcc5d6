/* The sentences about a game, for a student who has not seen the manual. They quote the user's
 * expressions only as expr/print.h spells them, so they are ASCII that is safe in a C comment. */
#pragma once

#include "pattern/openings.h"
#include "pattern/solved_game.h"
#include "values/sum_rule.h"

/* The rules do without the word "limit". Whatever else uses it explains it so. */
#define LIMIT_MEANING "the most that the player to move may take"

/* What to try where a game with a condition has no proved pattern. */
#define CONDITION_ADVICE                                                                           \
    "Conditions get no proofs, so a bound is better spelled with --rule, and a fixed set of "      \
    "takes with --takes."

/* Says which takes are allowed, what bounds them if anything does, and who wins. Each line starts
 * with `margin`, and is wrapped to `width`. */
void rules_describe(struct sink *sink, const struct game *game, const char *margin, size_t width);

/* Says where the takes file ends, if the rules cannot list it and these piles go past it. It prints
 * one line to a sink in memory, or nothing. */
void rules_caution(struct sink *sink, const struct game *game, uint64_t balls);

/* The pattern, and whether it is proved, wrapped to this width. If it is not proved,
 * openings_search must have been called. Each sentence is true by itself: it names any bound that
 * it has, and a list that goes on says how. */
void openings_describe(struct sink *sink, const struct openings *openings, size_t width);

/* What more there is to say, such as how to play, in paragraphs that each end their line. They go
 * to a sink in memory, for the caller to wrap. */
void openings_explain(struct sink *sink, const struct openings *openings);

/* Says so if the search went past the end of a takes file, or stopped short of a listed take.
 * Either way the answer may not be about the game that the user has in mind. It prints paragraphs
 * to a sink in memory, for the caller to wrap. */
void openings_caution(struct sink *sink, const struct openings *openings);

#define GRUNDY_MEANING                                                                             \
    "the smallest number that is not the value of a position that one move can leave"
#define XOR_MEANING "their sum in binary without carries"

/* Spreadsheets work out MOD wrongly for much larger piles. */
#define FORMULA_REACH "10^12"

/* Prints a formula for the pile in A1: its Grundy value, or whether the opener loses. It prints
 * nothing unless a period is proved, and there is a short formula that says something. */
void formula_print(struct sink *sink, const struct openings *openings);

/* Tells the player to move, who must have a legal take, why the position is won or lost. The reason
 * is the openings' pattern where it gives one, and otherwise the first replies. `solved` must
 * answer the position, whose limit is held to the pile. `best_take` is the take with which best
 * play starts, or 0 if that is not known. */
void reason_explain(struct sink *sink, const struct openings *openings, struct solved_game solved,
                    uint64_t balls, uint64_t limit, uint64_t best_take);

/* Says why the player to move wins or loses several piles, in a paragraph to be wrapped. */
void sum_explain(struct sink *sink, const struct sum_total *total);

/* Says how long the limit of a pile holds, in one paragraph for the caller to wrap. It prints
 * nothing if play gives every limit anyway. */
void sum_explain_limits(struct sink *sink, const struct game *game, bool has_given_limit);

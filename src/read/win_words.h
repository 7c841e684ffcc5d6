/* The words that people and spreadsheets write for "wins" and "loses". */
#pragma once

#include <stdbool.h>

enum verdict {
    VERDICT_LOSES,
    VERDICT_WINS,
    VERDICT_N,      /* "no", or in game theory "the next player wins" */
    VERDICT_UNKNOWN /* no such word */
};

/* The ways of writing that a file has used so far. Starts zeroed. */
struct vocabulary {
    bool has_p;      /* "the previous player wins", which makes N a win */
    bool has_yes_no; /* which makes N a loss */
    bool has_other;
};

/* Looks a cell up, in any case, and enters its word in the vocabulary. */
enum verdict verdict_read(const char *text, struct vocabulary *vocabulary);

/* What N means in this file: VERDICT_N for as long as that is open. */
enum verdict verdict_of_n(const struct vocabulary *vocabulary);

/* Beside any word but N, P could as well mean "pass" or "plus". */
static inline bool vocabulary_is_ambiguous(const struct vocabulary *vocabulary) {
    return vocabulary->has_p && (vocabulary->has_yes_no || vocabulary->has_other);
}

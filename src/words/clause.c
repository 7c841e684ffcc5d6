#include "words/clause.h"

#include "words/parts.h"

/* The words that stand in front of the amount. */
struct phrase {
    const char *affirmed;
    const char *denied;
};

static const struct phrase of_take[] = {
    [RELATION_EQUAL] = {"be ", "be anything but "},
    [RELATION_BELOW] = {"be less than ", "be at least "},
    [RELATION_ABOVE] = {"be more than ", "be at most "},
    [RELATION_DIVISOR] = {"be a divisor of ", "be anything but a divisor of "},
    [RELATION_MULTIPLE] = {"be a multiple of ", "be anything but a multiple of "},
    [RELATION_SHARES_FACTOR] = {"share a factor above 1 with ", "share no factor above 1 with "},
    [RELATION_EVEN] = {"be even", "be odd"},
    [RELATION_PRIME] = {"be a prime", "be anything but a prime"},
    [RELATION_SQUARE] = {"be a square", "be anything but a square"}};

/* A take can leave 0, and a pupil need not know that 0 is even, a square or a multiple. */
static const struct phrase of_left[] = {
    [RELATION_EQUAL] = {"leave ", "leave anything but "},
    [RELATION_BELOW] = {"leave less than ", "leave at least "},
    [RELATION_ABOVE] = {"leave more than ", "leave at most "},
    [RELATION_DIVISOR] = {"leave a divisor of ", "leave anything but a divisor of "},
    [RELATION_MULTIPLE] = {"leave a multiple of ", "leave neither 0 nor a multiple of "},
    [RELATION_SHARES_FACTOR] = {"leave a number that shares a factor above 1 with ",
                                "leave a number above 0 that shares no factor above 1 with "},
    [RELATION_EVEN] = {"leave an even number", "leave an odd number"},
    [RELATION_PRIME] = {"leave a prime", "leave anything but a prime"},
    [RELATION_SQUARE] = {"leave a square", "leave neither 0 nor a square"}};

static const struct phrase *find_phrase(struct demand demand) {
    return demand.is_of_left ? &of_left[demand.relation] : &of_take[demand.relation];
}

/* Whether the demand, if affirmed, lets a take leave 0 without saying so. */
static bool includes_zero(struct demand demand) {
    return demand.is_of_left &&
           (demand.relation == RELATION_MULTIPLE || demand.relation == RELATION_SHARES_FACTOR ||
            demand.relation == RELATION_EVEN || demand.relation == RELATION_SQUARE);
}

static bool compares_sizes(struct demand demand) {
    return demand.relation == RELATION_EQUAL || demand.relation == RELATION_BELOW ||
           demand.relation == RELATION_ABOVE;
}

/* Whether the clause is `left != 0` or `left > 0`. */
static bool asks_for_a_ball(const struct clause *clause) {
    const struct demand demand = clause->demand;
    return demand.is_of_left && clause->count == 1 && demand.amount.kind == AMOUNT_NUMBER &&
           demand.amount.number == 0 &&
           demand.relation == (demand.is_denied ? RELATION_EQUAL : RELATION_ABOVE);
}

/* A pupil would round "half the pile", so a take that has to equal it says "exactly". */
static void print_share(struct sink *sink, struct amount share, bool must_equal) {
    if (must_equal && share.rounding == ROUNDED_NOT) {
        sink_put(sink, "exactly ");
    }
    fraction_print(sink, share.number, share.denominator, "the pile");
    if (share.rounding != ROUNDED_NOT) {
        sink_put(sink, share.rounding == ROUNDED_DOWN ? " (rounded down)" : " (rounded up)");
    }
}

/* To divide a pile is to split it, so outside a comparison of sizes it is called a number. */
static void print_amount(struct sink *sink, struct amount amount, struct demand demand) {
    const bool must_equal = demand.relation == RELATION_EQUAL;
    switch (amount.kind) {
    case AMOUNT_NONE:
        break;
    case AMOUNT_NUMBER:
        sink_number(sink, amount.number);
        break;
    case AMOUNT_PILE:
        sink_put(sink, must_equal               ? "the whole pile"
                       : compares_sizes(demand) ? "the pile"
                                                : "the number of balls");
        break;
    case AMOUNT_LEFT:
        sink_put(sink, "the number that it leaves");
        break;
    case AMOUNT_SHARE:
        print_share(sink, amount, must_equal);
        break;
    }
}

static bool ends_numbers(const struct clause *clause, size_t i) {
    return i + 1 == clause->count || clause->amounts[i + 1].kind != AMOUNT_NUMBER;
}

/* What is left is counted in balls. That word follows the last of several numbers, but "1 ball"
 * cannot lend it to the others. */
static bool needs_noun(const struct clause *clause, size_t i) {
    return clause->amounts[i].kind == AMOUNT_NUMBER &&
           (ends_numbers(clause, i) ||
            (ends_numbers(clause, i + 1) && clause->amounts[i + 1].number == 1));
}

static void print_amounts(struct sink *sink, const struct clause *clause, const char *gap,
                          const char *last_gap) {
    const struct demand demand = clause->demand;
    for (size_t i = 0; i < clause->count; i++) {
        const struct amount amount = clause->amounts[i];
        const bool is_last = i + 1 == clause->count;
        sink_separate(sink, i, is_last ? last_gap : gap);
        print_amount(sink, amount, demand);
        if (demand.is_of_left && compares_sizes(demand) && needs_noun(clause, i)) {
            sink_format(sink, " ball%s", plural((uint64_t)amount.number));
        }
    }
}

bool clause_forbids(const struct clause *clause) {
    switch (clause->demand.relation) {
    case RELATION_BELOW:
    case RELATION_ABOVE:
    case RELATION_SHARES_FACTOR:
    case RELATION_EVEN:
        return false;
    default:
        return clause->demand.is_denied && !asks_for_a_ball(clause);
    }
}

void clause_print(struct sink *sink, const struct clause *clause) {
    const struct demand demand = clause->demand;
    if (asks_for_a_ball(clause)) {
        sink_put(sink, "leave at least one ball");
    } else if (demand.is_denied && clause->count > 1) {
        sink_put(sink, demand.is_of_left ? "leave neither " : "be neither ");
        print_amounts(sink, clause, " nor ", " nor ");
    } else {
        sink_put(sink,
                 demand.is_denied ? find_phrase(demand)->denied : find_phrase(demand)->affirmed);
        print_amounts(sink, clause, ", ", " or ");
        if (!demand.is_denied && includes_zero(demand)) {
            sink_put(sink, " (0 included)");
        }
    }
}

void clause_print_forbidden(struct sink *sink, const struct clause *clause) {
    const char *const words = find_phrase(clause->demand)->affirmed;
    if (includes_zero(clause->demand)) {
        sink_format(sink, "leave 0 or %s", words + strlen("leave "));
    } else {
        sink_put(sink, words);
    }
    print_amounts(sink, clause, ", ", " or ");
}

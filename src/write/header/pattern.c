/* The pattern layout: one period of the table, or the terms of a base or a ladder. Its size hardly
 * depends on the number of piles, so by default it covers every pile of the header's type. */
#include "write/header/layout.h"

/* A longer period is packed. For a shorter one, the code that unpacks it would outweigh
 * the saving. */
enum { MAX_FLAT_ENTRIES = 128 };

bool pattern_layout_has_one_goal(const struct header_solution *solution) {
    return solution->pattern.method == METHOD_LADDER && solution->pattern.term_count <= 1;
}

static struct cycle if_reached(const struct header_solution *solution, struct cycle cycle) {
    return solution->request->balls >= cycle.preperiod + cycle.period ? cycle : (struct cycle){0};
}

struct cycle pattern_layout_grundy_cycle(const struct header_solution *solution) {
    return if_reached(solution, solution->grundy.cycle);
}

struct cycle pattern_layout_cycle(const struct header_solution *solution) {
    struct cycle cycle = solution->pattern.rows;
    if (solution->pattern.method == METHOD_REMAINDER &&
        solution->pattern.largest_useful_limit < cycle.period) {
        /* k + 1 is no take, so a multiple of it gets 0, as the empty pile does. */
        cycle.preperiod--;
    }
    return if_reached(solution, cycle);
}

uint32_t pattern_layout_first_step(const struct header_solution *solution) {
    uint32_t step = 1;
    while (2 * (size_t)step < solution->pattern.term_count) {
        step *= 2;
    }
    return step;
}

/* An upper bound on how many terms the sum of a pile up to `balls` has. Each round asks how much
 * can remain once the first term is taken away. Let T be the largest term that fits `balls`. A pile
 * from T up leaves at most `balls` - T. A smaller pile lies between two terms, and leaves less than
 * the gap between them; the widest such gap is the one just below T. */
static uint32_t count_parts(const struct pattern *pattern, uint64_t balls) {
    uint32_t parts = 0;
    for (; balls > 0; parts++) {
        const size_t i = pattern_find_term(pattern, balls);
        balls = max_u64(balls - pattern->terms[i],
                        i > 0 ? pattern->terms[i] - pattern->terms[i - 1] - 1 : 0);
    }
    return parts;
}

uint32_t pattern_layout_steps(const struct contents *contents) {
    const struct header_solution *const solution = contents->solution;
    const struct pattern *const pattern = &solution->pattern;
    const struct cycle cycle = pattern_layout_cycle(solution);
    uint32_t search = 1; /* it ends by reading the term that it found */
    for (uint32_t step = pattern_layout_first_step(solution); step > 0; step /= 2) {
        search++;
    }
    uint32_t reads = contents->lookups[LOOKUP_SMALLEST].chain.stage_count;
    if (pattern->method == METHOD_LADDER) {
        reads = pattern_layout_has_one_goal(solution) ? 0 : search;
    } else if (pattern->method == METHOD_BASE) {
        reads = search *
                count_parts(pattern, cycle.period != 0 ? cycle.period : solution->request->balls);
    }
    /* One more step folds the pile. A function may also look up the take, and the limit that it
     * gives. */
    return 1 + max_u32(reads, contents->lookups[LOOKUP_GRUNDY].chain.stage_count) +
           2 * contents->lookups[LOOKUP_ALLOWED].chain.stage_count +
           contents->lookups[LOOKUP_LIMIT].chain.stage_count;
}

/* A header must say of every take whether it is allowed, and a named set is too long to list. */
static bool admit(const struct request *request, struct error *error) {
    if (takes_condition(&request->game->takes) != NULL) {
        return FAIL(error, "--layout pattern needs a proved pattern, and none is proved under "
                           "--only-if; use --layout packed, and give --balls");
    }
    return !takes_have_named_set(&request->game->takes) ||
           FAIL(error, "--layout pattern cannot hold a named set of takes, which has no end; "
                       "use --layout packed, and give --balls");
}

static const struct storage *storage_for(uint64_t count) {
    return count <= MAX_FLAT_ENTRIES ? &flat_storage : &packed_storage;
}

/* Adds the piles that a fold can end on. */
static void add_period(struct contents *contents, enum lookup_kind kind, struct cycle cycle) {
    const struct header_solution *const solution = contents->solution;
    const uint32_t count =
        held_to(cycle.preperiod + cycle.period - 1, solution->request->balls) + 1;
    uint32_t *const values = memory_zeroed(count, sizeof *values);
    for (uint32_t balls = 0; balls < count; balls++) {
        values[balls] = kind == LOOKUP_GRUNDY
                            ? solution_extra(solution, VALUE_GRUNDY, balls)
                            : table_winning_take(&solution->pattern.table, balls, balls);
    }
    contents->lookups[kind].repeats = count - 1 < solution->request->balls;
    contents_adopt(contents, kind, storage_for(count), values, count);
}

static void add_terms(struct contents *contents) {
    static const struct storage in_columns = {flat_store, NULL, packed_print_entries};
    const struct pattern *const pattern = &contents->solution->pattern;
    uint32_t *const values = memory_zeroed(pattern->term_count, sizeof *values);
    for (size_t i = 0; i < pattern->term_count; i++) {
        values[i] = (uint32_t)pattern->terms[i];
    }
    contents_adopt(contents, LOOKUP_TERMS, &in_columns, values, (uint32_t)pattern->term_count);
}

static void fill(struct contents *contents) {
    const struct header_solution *const solution = contents->solution;
    contents_add_by_take(contents, storage_for(contents_last_take(contents->request)));
    if (solution->pattern.method == METHOD_PERIOD) {
        add_period(contents, LOOKUP_SMALLEST, solution->pattern.rows);
    } else if (pattern_has_terms(&solution->pattern) && !pattern_layout_has_one_goal(solution)) {
        add_terms(contents);
    }
    if (contents->request->with[VALUE_GRUNDY] && solution->grundy.method == GRUNDY_BY_TABLE) {
        add_period(contents, LOOKUP_GRUNDY, solution->grundy.cycle);
    }
}

const struct layout pattern_layout = {"pattern", admit, fill};

#include "write/header/solution.h"

#include "base/hash.h"
#include "io/path.h"
#include "write/header/layout.h"

/* A pattern has too many piles to hash. This many at the start, and as many spread over the rest,
 * stand for them. */
enum { SAMPLES = 4096 };

static const enum value extra_values[] = {VALUE_GRUNDY, VALUE_TURNS};

bool solution_admit(const struct request *request, struct error *error) {
    const bool is_pattern = request->layout == &pattern_layout;
    for (size_t i = 0; i < COUNT_OF(extra_values); i++) {
        const enum value value = extra_values[i];
        const uint32_t most = cells_most_balls(request->game, value, OPENINGS_ONLY);
        const char *flaw = NULL;
        if (!game_is_plain(request->game)) {
            flaw = "needs " PLAIN_GAME
                   ", since elsewhere the value can depend on the limit too; drop it";
        } else if (value == VALUE_GRUNDY && request->game->misere) {
            flaw = "is not for --misere, which Grundy values do not describe; drop one";
        } else if (is_pattern && value == VALUE_TURNS) {
            flaw = "has no pattern; drop it, or choose another --layout";
        } else if (!is_pattern && request->balls > most) {
            flaw = value == VALUE_GRUNDY
                       ? "stops at 100,000,000 balls; use fewer, or --layout pattern"
                       : "stops at 1,000,000 balls; use fewer";
        }
        if (request->with[value] && flaw != NULL) {
            return FAIL(error, "--with %s %s", value_names[value], flaw);
        }
    }
    return true;
}

static bool prove(struct header_solution *solution, const struct progress *progress,
                  struct error *error) {
    const struct request *const request = solution->request;
    const struct effort effort = {request->balls, MAX_PERIOD_PILES, MAX_TERMS};
    pattern_prove(&solution->pattern, request->game, effort, progress);
    if (!pattern_answers(&solution->pattern, request->balls, UINT64_MAX, error)) {
        error_prepend(error, "--layout pattern: ");
        error_append(error, "; use --layout packed, and give --balls");
        return false;
    }
    if (!request->with[VALUE_GRUNDY]) {
        return true;
    }
    grundy_pattern_seek_period(&solution->grundy, request->game, MAX_GRUNDY_BALLS, progress);
    return solution->grundy.method != GRUNDY_BY_TABLE || solution->grundy.cycle.period != 0 ||
           FAIL(error, "--layout pattern: this game's Grundy values have no proved period; drop "
                       "--with grundy, or use --layout packed");
}

bool solution_make(struct header_solution *solution, const struct request *request,
                   const struct table *table, const struct progress *progress,
                   struct error *error) {
    *solution = (struct header_solution){.request = request, .table = table};
    if (request->layout == &pattern_layout) {
        solution->table = &solution->pattern.table;
        return prove(solution, progress, error);
    }
    for (enum value value = 0; value < VALUE_COUNT; value++) {
        if (request->with[value]) {
            cells_solve(&solution->extras[value], table, value, OPENINGS_ONLY, progress);
        }
    }
    return true;
}

void solution_free(struct header_solution *solution) {
    for (enum value value = 0; value < VALUE_COUNT; value++) {
        cells_free(&solution->extras[value]);
    }
    pattern_free(&solution->pattern);
    grundy_pattern_free(&solution->grundy);
}

uint32_t solution_extra(const struct header_solution *solution, enum value value, uint32_t balls) {
    return request_needs_table(solution->request)
               ? (uint32_t)cells_opening(&solution->extras[value], balls)
               : (uint32_t)grundy_pattern_of_pile(&solution->grundy, balls);
}

/* The tree, and not its spelling. */
static void hash_expr(uint64_t *hash, const struct expr *expr) {
    hash_number(hash, expr->count);
    for (size_t i = 0; i < expr->count; i++) {
        const struct expr_node *const node = &expr->nodes[i];
        const int64_t parts[] = {node->op,
                                 node->denominator,
                                 node->affine.take_factor,
                                 node->affine.pile_factor,
                                 node->affine.constant,
                                 (int64_t)node->first.node,
                                 (int64_t)node->second.node};
        for (size_t j = 0; j < COUNT_OF(parts); j++) {
            hash_number(hash, (uint64_t)parts[j]);
        }
    }
}

static void hash_game(uint64_t *hash, const struct game *game) {
    const struct take_list *const takes = &game->takes.list;
    hash_number(hash, takes->runs.count);
    for (size_t i = 0; i < takes->runs.count; i++) {
        hash_number(hash, takes->runs.items[i].first);
        hash_number(hash, takes->runs.items[i].last);
    }
    hash_number(hash, takes->set_count);
    for (size_t i = 0; i < takes->set_count; i++) {
        hash_text(hash, set_names[takes->sets[i].kind]);
        hash_number(hash, takes->sets[i].base);
    }
    hash_number(hash, game->rule.kind == RULE_LISTED);
    if (game->rule.kind == RULE_EXPRESSION) {
        hash_expr(hash, &game->rule.expr);
    }
    for (size_t i = 0; game->rule.kind == RULE_LISTED && i < game->rule.list.count; i++) {
        hash_number(hash, game->rule.list.entries[i].last);
        hash_number(hash, game->rule.list.entries[i].limit);
    }
    hash_expr(hash, &game->opening);
    hash_number(hash, game->misere);
    if (takes_condition(&game->takes) != NULL) {
        hash_expr(hash, takes_condition(&game->takes));
    }
}

static void hash_options(uint64_t *hash, const struct request *request, const char *prefix) {
    const char *const source =
        request->rule_file != NULL ? request->rule_file : request->takes_file;
    hash_text(hash, source != NULL ? path_base(source) : "");
    hash_text(hash, prefix);
    hash_text(hash, request->layout->name);
    hash_number(hash, request->balls);
    hash_number(hash, request->type_bits);
    for (size_t i = 0; i < COUNT_OF(extra_values); i++) {
        hash_number(hash, request->with[extra_values[i]]);
    }
    hash_number(hash, request->comment_count);
    for (size_t i = 0; i < request->comment_count; i++) {
        hash_text(hash, request->comments[i]);
    }
}

static inline void hash_pile(uint64_t *hash, const struct header_solution *solution,
                             uint32_t balls) {
    hash_number(hash,
                solved_game_next_take((struct solved_game){solution->table, &solution->pattern},
                                      balls, balls, 0));
    for (size_t i = 0; i < COUNT_OF(extra_values); i++) {
        if (solution->request->with[extra_values[i]]) {
            hash_number(hash, solution_extra(solution, extra_values[i], balls));
        }
    }
}

uint64_t solution_meaning(const struct header_solution *solution, const char *prefix) {
    const uint32_t last = solution->request->balls;
    uint64_t hash = HASH_START;
    hash_game(&hash, solution->request->game);
    hash_options(&hash, solution->request, prefix);
    const uint32_t dense = request_needs_table(solution->request) ? last : min_u32(last, SAMPLES);
    for (uint32_t balls = 0; balls <= dense; balls++) {
        hash_pile(&hash, solution, balls);
    }
    for (uint64_t i = 1; dense < last && i <= SAMPLES; i++) {
        hash_pile(&hash, solution, (uint32_t)(last * i / SAMPLES));
    }
    return hash;
}

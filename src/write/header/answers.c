#include "write/header/answers.h"

#include "base/hash.h"
#include "io/path.h"
#include "pattern/position.h"
#include "write/header/layout.h"

/* A pattern has too many piles to hash. This many at the start, and as many spread over the rest,
 * stand for them. */
enum { SAMPLES = 4096 };

static const enum value extra_values[] = {VALUE_GRUNDY, VALUE_TURNS};

bool answers_admit(const struct request *request, struct error *error) {
    const bool is_pattern = request->layout == &pattern_layout;
    for (size_t i = 0; i < COUNT_OF(extra_values); i++) {
        const enum value value = extra_values[i];
        const uint32_t most = cells_most_balls(request->game, value, OPENINGS_ONLY);
        const char *flaw = NULL;
        if (!game_is_plain(request->game)) {
            flaw =
                "needs " PLAIN_GAME ", since elsewhere the value depends on the limit too; drop it";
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

static bool prove(struct answers *answers, const struct progress *progress, struct error *error) {
    const struct request *const request = answers->request;
    const struct effort effort = {request->balls, MAX_PERIOD_PILES, MAX_TERMS};
    if (!pattern_prove(&answers->pattern, request->game, effort, progress, error)) {
        return false;
    }
    if (!pattern_answers(&answers->pattern, request->balls, UINT64_MAX, error)) {
        error_prepend(error, "--layout pattern: ");
        error_append(error, "; use --layout packed, and give --balls");
        return false;
    }
    if (!request->with[VALUE_GRUNDY]) {
        return true;
    }
    return grundy_pattern_seek_period(&answers->grundy, request->game, MAX_GRUNDY_BALLS, progress,
                                      error) &&
           (answers->grundy.modulus != 0 || answers->grundy.cycle.period != 0 ||
            FAIL(error, "--layout pattern: this game's Grundy values have no proved period; drop "
                        "--with grundy, or use --layout packed"));
}

bool answers_make(struct answers *answers, const struct request *request, const struct table *table,
                  const struct progress *progress, struct error *error) {
    *answers = (struct answers){.request = request};
    if (request->layout == &pattern_layout) {
        return prove(answers, progress, error);
    }
    answers->table = table;
    bool ok = true;
    for (enum value value = 0; ok && value < VALUE_COUNT; value++) {
        ok = !request->with[value] ||
             cells_solve(&answers->extras[value], table, value, OPENINGS_ONLY, progress, error);
    }
    return ok;
}

void answers_free(struct answers *answers) {
    for (enum value value = 0; value < VALUE_COUNT; value++) {
        cells_free(&answers->extras[value]);
    }
    pattern_free(&answers->pattern);
    grundy_pattern_free(&answers->grundy);
}

uint32_t answers_extra(const struct answers *answers, enum value value, uint32_t balls) {
    return answers->table != NULL ? (uint32_t)cells_opening(&answers->extras[value], balls)
                                  : (uint32_t)grundy_pattern_of_pile(&answers->grundy, balls);
}

/* The tree, and not its spelling. */
static void hash_expr(uint64_t *hash, const struct expr *expr) {
    hash_number(hash, expr->count);
    for (size_t i = 0; i < expr->count; i++) {
        const struct expr_node *const node = &expr->nodes[i];
        const int64_t parts[] = {node->op,
                                 node->denominator,
                                 node->affine.take_factor,
                                 node->affine.left_factor,
                                 node->affine.constant,
                                 (int64_t)node->first.node,
                                 (int64_t)node->second.node};
        for (size_t j = 0; j < COUNT_OF(parts); j++) {
            hash_number(hash, (uint64_t)parts[j]);
        }
    }
}

static void hash_game(uint64_t *hash, const struct game *game) {
    const struct takes *const takes = &game->takes;
    hash_number(hash, takes->listed.count);
    for (size_t i = 0; i < takes->listed.count; i++) {
        hash_number(hash, takes->listed.items[i].first);
        hash_number(hash, takes->listed.items[i].last);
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

static inline void hash_pile(uint64_t *hash, const struct answers *answers, uint32_t balls) {
    hash_number(hash, answers->table != NULL
                          ? table_winning_take(answers->table, balls, balls)
                          : pattern_next_take(&answers->pattern, balls, balls, 0));
    for (size_t i = 0; i < COUNT_OF(extra_values); i++) {
        if (answers->request->with[extra_values[i]]) {
            hash_number(hash, answers_extra(answers, extra_values[i], balls));
        }
    }
}

uint64_t answers_meaning(const struct answers *answers, const char *prefix) {
    const uint32_t last = answers->request->balls;
    uint64_t hash = HASH_START;
    hash_game(&hash, answers->request->game);
    hash_options(&hash, answers->request, prefix);
    const uint32_t dense = answers->table != NULL ? last : min_u32(last, SAMPLES);
    for (uint32_t balls = 0; balls <= dense; balls++) {
        hash_pile(&hash, answers, balls);
    }
    for (uint64_t i = 1; dense < last && i <= SAMPLES; i++) {
        hash_pile(&hash, answers, (uint32_t)(last * i / SAMPLES));
    }
    return hash;
}

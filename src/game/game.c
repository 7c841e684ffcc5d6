#include "game/game.h"

#include "base/number.h"
#include "expr/print.h"

static bool parse(struct expr *expr, enum expr_kind kind, const char *source,
                  enum expr_origin origin, struct error *error) {
    if (!expr_parse(expr, kind, source, origin, error)) {
        error_prepend(error, "%s: ", expr_option_name(kind));
        return false;
    }
    return true;
}

static bool define_moves(struct game *game, const struct game_options *options,
                         struct error *error) {
    game->has_takes_file = game->takes.list.runs.count > 0;
    const bool has_takes = options->takes != NULL || game->has_takes_file;
    if (!game->has_takes_file &&
        !take_list_parse(&game->takes.list, has_takes ? options->takes : "1-", error)) {
        error_prepend(error, "--takes: ");
        return false;
    }
    const char *const usual_rule = has_takes || options->condition != NULL ? "left" : "take";
    return parse(&game->rule.expr, EXPR_RULE, options->rule != NULL ? options->rule : usual_rule,
                 options->origin, error);
}

/* A wrong opening silently makes another game, so there is a default only where it is natural. */
static bool open_by_default(struct game *game, struct error *error) {
    const struct expr *const rule = rule_expression(&game->rule);
    const char *subject = NULL;
    if (rule == NULL) {
        subject = "--rule-file";
    } else if (!rule->mentions.take) {
        expr_copy_as_opening(&game->opening, rule);
        return true;
    } else if (game->misere) {
        subject = "--misere";
    } else if (takes_condition(&game->takes) != NULL) {
        subject = "--only-if with a rule that uses take";
    } else if (!takes_list_all(&game->takes, MAX_BALLS)) {
        subject = "--takes with a rule that uses take";
    } else if (rule->mentions.pile || rule->mentions.min_or_remainder) {
        subject = "a rule that uses take with left, min or %";
    } else {
        return parse(&game->opening, EXPR_OPENING, "balls-1", EXPR_TYPED, error);
    }
    return FAIL(error,
                "%s needs --opening, the limit of the first move, since no one choice is natural; "
                "for example\n"
                "    --opening 3          at most 3 balls\n"
                "    --opening balls/2    at most half the pile\n"
                "    --opening balls-%d    %s\n"
                "    --opening balls      no limit",
                subject, game->misere ? 2 : 1,
                game->misere ? "at least two balls must remain" : "anything but the whole pile");
}

bool game_define(struct game *game, const struct game_options *options, struct error *error) {
    game->misere = options->misere;
    if (game->rule.kind == RULE_EXPRESSION && !define_moves(game, options, error)) {
        return false;
    }
    if (options->condition != NULL &&
        !condition_parse(&game->takes.condition, options->condition, options->origin, error)) {
        error_prepend(error, "%s: ", expr_option_name(EXPR_CONDITION));
        return false;
    }
    takes_settle(&game->takes);
    if (!(options->opening != NULL
              ? parse(&game->opening, EXPR_OPENING, options->opening, options->origin, error)
              : open_by_default(game, error))) {
        return false;
    }
    const struct range takes = game_take_range(game);
    game->rule_binds = !rule_never_binds(&game->rule, takes);
    game->has_limits =
        game->rule_binds || !expr_covers_pile(&game->opening, takes, takes.low, takes.high);
    if (game->rule.kind == RULE_EXPRESSION && takes_include_all(&game->takes, NO_LAST_TAKE)) {
        game->growth = growth_find(&game->rule.expr, game->rule_binds);
    }
    game->opening_fits_every_pile = expr_fits_every_pile(&game->opening);
    return true;
}

void game_free(struct game *game) {
    takes_free(&game->takes);
    rule_free(&game->rule);
    expr_free(&game->opening);
}

static bool refuse_overflow(const struct expr *expr, uint64_t balls, struct error *error) {
    return FAIL(error,
                "%s '%s' could overflow 64 bits at %s balls; use fewer balls, smaller numbers or "
                "fewer decimals",
                expr_option_name(expr->kind), error_excerpt(expr->spelling.text).text,
                number_grouped(balls).text);
}

static bool admits(const struct expr *expr, uint32_t balls, struct error *error) {
    return expr == NULL || expr_examine_piles(expr, balls).fits ||
           refuse_overflow(expr, balls, error);
}

bool game_admits(const struct game *game, uint32_t balls, struct error *error) {
    return admits(rule_expression(&game->rule), balls, error) &&
           admits(&game->opening, balls, error) &&
           admits(takes_condition(&game->takes), balls, error);
}

bool game_reach(struct game *game, uint32_t balls, const struct progress *progress,
                struct error *error) {
    if (!game_admits(game, balls, error)) {
        return false;
    }
    takes_reach(&game->takes, balls, progress);
    return true;
}

bool game_is_plain(const struct game *game) {
    return !game->has_limits ||
           (!rule_reads_take(&game->rule) && expr_equals(&game->rule.expr, &game->opening));
}

bool game_opening_binds(const struct game *game) {
    return game->has_limits && !expr_is_at_least_pile(&game->opening) &&
           game_opening_range(game, 0).low < game_take_range(game).high;
}

bool game_is_subtraction(const struct game *game) {
    return takes_fixed(&game->takes) != NULL && game_is_plain(game) &&
           (!game->has_limits || rule_is_constant(&game->rule));
}

bool game_is_nim(const struct game *game) {
    return !game->has_limits && takes_include_all(&game->takes, NO_LAST_TAKE);
}

bool game_is_monotone(const struct game *game) {
    return takes_include_all(&game->takes, NO_LAST_TAKE) && !rule_reads_left(&game->rule) &&
           rule_examine(&game->rule, (struct range){1, ENDLESS}, (struct range){0, 0}).never_falls;
}

uint32_t game_largest_limit(const struct game *game, uint32_t balls) {
    return held_to((uint64_t)rule_examine_piles(&game->rule, balls).value.high, balls);
}

int64_t game_fixed_limit(const struct game *game) {
    const int64_t largest = game_take_range(game).high;
    if (!rule_is_constant(&game->rule)) {
        return rule_has_no_limit(&game->rule) ? largest : -1;
    }
    const int64_t constant = rule_examine_piles(&game->rule, 1).value.high;
    return constant < largest ? constant : largest;
}

struct range game_opening_range(const struct game *game, uint64_t balls) {
    return expr_examine(&game->opening, (struct range){0, 0},
                        (struct range){(int64_t)balls, ENDLESS})
        .value;
}

int64_t game_limit_in_play(const struct game *game) {
    const struct range takes = game_take_range(game);
    int64_t most = game_opening_range(game, (uint64_t)takes.low).high;
    if (most < takes.low) {
        return 0;
    }
    const struct range left = {0, ENDLESS};
    /* If no take up to the opening's limit gives a larger one, no larger take comes into play. */
    const struct range first_takes = {takes.low, most < takes.high ? most : takes.high};
    if (rule_examine(&game->rule, first_takes, left).value.high > most) {
        most = rule_examine(&game->rule, takes, left).value.high;
    }
    return most;
}

bool game_opening_fits(const struct game *game, uint64_t first, uint64_t last) {
    const struct range piles = {(int64_t)first, (int64_t)last};
    return game->opening_fits_every_pile ||
           expr_examine(&game->opening, (struct range){0, 0}, piles).fits;
}

bool game_wide_opening(const struct game *game, uint64_t balls, uint64_t *limit,
                       struct error *error) {
    if (!game_opening_fits(game, balls, balls)) {
        return refuse_overflow(&game->opening, balls, error);
    }
    *limit = expr_wide_value(&game->opening, 0, balls, balls);
    return true;
}

struct range game_take_range(const struct game *game) {
    const uint32_t largest = takes_upper_bound(&game->takes);
    return (struct range){takes_lower_bound(&game->takes),
                          largest == NO_LAST_TAKE ? ENDLESS : largest};
}

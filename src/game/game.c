#include "game/game.h"

#include "base/number.h"
#include "game/take_list.h"

static bool parse(struct expr *expr, enum expr_kind kind, const char *source, struct error *error) {
    if (!expr_parse(expr, kind, source, error)) {
        error_prepend(error, "%s: ", kind == EXPR_RULE ? "--rule" : "--opening");
        return false;
    }
    return true;
}

static bool define_moves(struct game *game, const struct game_options *options,
                         struct error *error) {
    if (options->takes == NULL) {
        if (!takes_add(&game->takes, (struct take_run){1, NO_LAST_TAKE}, error)) {
            return false;
        }
    } else if (!take_list_parse(&game->takes, options->takes, error)) {
        error_prepend(error, "--takes: ");
        return false;
    }
    const char *const usual_rule = options->takes != NULL ? "left" : "take";
    return parse(&game->rule.expr, EXPR_RULE, options->rule != NULL ? options->rule : usual_rule,
                 error);
}

/* A wrong opening silently makes another game, so there is a default only where it is natural. */
static bool open_by_default(struct game *game, struct error *error) {
    const struct expr *const rule = rule_expression(&game->rule);
    const char *subject = NULL;
    if (rule == NULL) {
        subject = "--rule-file";
    } else if (!rule->mentions.take) {
        return expr_copy_as_opening(&game->opening, rule, error);
    } else if (game->misere) {
        subject = "--misere";
    } else if (!takes_include_all(&game->takes, MAX_BALLS)) {
        subject = "--takes with a rule that uses take";
    } else if (rule->mentions.left || rule->mentions.min_or_remainder) {
        subject = "a rule that uses take with left, min or %";
    } else {
        return parse(&game->opening, EXPR_OPENING, "balls-1", error);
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
    return options->opening != NULL ? parse(&game->opening, EXPR_OPENING, options->opening, error)
                                    : open_by_default(game, error);
}

void game_free(struct game *game) {
    takes_free(&game->takes);
    rule_free(&game->rule);
    expr_free(&game->opening);
}

bool game_admits(const struct game *game, uint32_t balls, struct error *error) {
    const bool rule_fits = rule_examine_piles(&game->rule, balls).fits;
    if (rule_fits && expr_examine_piles(&game->opening, balls).fits) {
        return true;
    }
    return FAIL(
        error,
        "%s %s could overflow 64 bits at %s balls; use fewer balls, smaller numbers or "
        "fewer decimals",
        rule_fits ? "--opening" : "--rule",
        error_excerpt(rule_fits ? game->opening.spelling.text : game->rule.expr.spelling.text).text,
        number_grouped(balls).text);
}

struct range game_take_range(const struct game *game) {
    const uint32_t largest = takes_largest(&game->takes);
    return (struct range){takes_smallest(&game->takes),
                          largest == NO_LAST_TAKE ? ENDLESS : largest};
}

#include "game/game.h"

#include <string.h>

#include "base/number.h"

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
        if (!takes_add(&game->takes, (struct take_range){1, MAX_BALLS, 0}, error)) {
            return false;
        }
    } else if (!takes_parse(&game->takes, options->takes, error)) {
        error_prepend(error, "--takes: ");
        return false;
    }
    const char *const usual_rule = options->takes != NULL ? "left" : "take";
    return parse(&game->rule, EXPR_RULE, options->rule != NULL ? options->rule : usual_rule, error);
}

/* A rule without `take` holds for the first move too, with `left` read as the whole pile. */
static bool open_by_rule(struct game *game, struct error *error) {
    char text[sizeof game->rule.text];
    char *to = text;
    for (const char *from = game->rule.text; *from != '\0';) {
        if (strncmp(from, "left", strlen("left")) == 0) {
            from += strlen("left");
            *to++ = 'n';
        } else {
            *to++ = *from++;
        }
    }
    *to = '\0';
    return parse(&game->opening, EXPR_OPENING, text, error);
}

/* A wrong opening silently makes another game, so there is a default only where it is natural. */
static bool open_by_default(struct game *game, struct error *error) {
    const struct expr_mentions mentions = game->rule.mentions;
    const char *subject = NULL;
    if (game->takes.has_limits) {
        subject = "--rule-file";
    } else if (!mentions.take) {
        return open_by_rule(game, error);
    } else if (game->misere) {
        subject = "--misere";
    } else if (!takes_include_all(&game->takes, MAX_BALLS)) {
        subject = "--takes with a rule that uses take";
    } else if (mentions.left || mentions.min_or_remainder) {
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
    if (!game->takes.has_limits && !define_moves(game, options, error)) {
        return false;
    }
    return options->opening != NULL ? parse(&game->opening, EXPR_OPENING, options->opening, error)
                                    : open_by_default(game, error);
}

void game_free(struct game *game) {
    takes_free(&game->takes);
    expr_free(&game->rule);
    expr_free(&game->opening);
}

bool game_admits(const struct game *game, uint32_t balls, struct error *error) {
    const bool rule_fits = game->takes.has_limits || expr_examine(&game->rule, balls).fits;
    if (rule_fits && expr_examine(&game->opening, balls).fits) {
        return true;
    }
    return FAIL(error,
                "%s %s could overflow 64 bits at %s balls; use fewer balls, smaller numbers or "
                "fewer decimals",
                rule_fits ? "--opening" : "--rule",
                error_excerpt(rule_fits ? game->opening.text : game->rule.text).text,
                number_grouped(balls).text);
}

bool game_rule_never_falls(const struct game *game, uint32_t balls) {
    const struct takes *const takes = &game->takes;
    if (!takes->has_limits) {
        return expr_examine(&game->rule, balls).never_falls;
    }
    for (size_t i = 1; i < takes->count && takes->ranges[i].first <= balls; i++) {
        if (takes->ranges[i].limit < takes->ranges[i - 1].limit) {
            return false;
        }
    }
    return true;
}

uint32_t game_next_limit(const struct game *game, uint32_t take, uint32_t left) {
    const size_t range = game->takes.has_limits ? takes_search(&game->takes, take) : 0;
    return game_limit_in_range(game, &game->takes.ranges[range], take, left);
}

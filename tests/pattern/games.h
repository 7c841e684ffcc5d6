/* Seeded random games of each kind that has a pattern, and some that only look as if they had. */
#pragma once

#include <stdio.h>

#include "game/game.h"
#include "support/random.h"
#include "support/suite.h"

struct spelled_game {
    char takes[64];
    char rule[64];
    char opening[64];
    bool misere;
};

#define PICK(state, choices) (choices)[random_below(state, COUNT_OF(choices))]

/* In a form, each # becomes a random digit from 0 to 6, and each @ a number from 1 to 12. */
static inline void fill_in(char *text, const char *form, uint64_t *state) {
    for (; *form != '\0'; form++) {
        if (*form == '#' || *form == '@') {
            text += sprintf(text, "%u",
                            *form == '#' ? random_below(state, 7) : 1 + random_below(state, 12));
        } else {
            *text++ = *form;
        }
    }
    *text = '\0';
}

static inline struct spelled_game random_game(uint64_t state) {
    static const char *const lists[] = {"1-@",   "@",       "@,@",      "@,@,@,1#",   "@-2#",
                                        "@,1#-", "squares", "primes,@", "@-1#2,15#-", "@,@-1#2"};
    static const char *const rules[] = {"#",
                                        "@",
                                        "left",
                                        "2*left+#",
                                        "take",
                                        "@*take/@",
                                        "(@*take+#)/@",
                                        "take+#-#",
                                        "min(@*take,#*@)",
                                        "max(1,take/@)",
                                        "take*take/@",
                                        "@-take",
                                        "take%@",
                                        "(@*left+#)/@",
                                        "left/@-#",
                                        "left-#",
                                        "3*left/2-@"};
    static const char *const openings[] = {"",        "",        "balls-#",  "#",
                                           "balls/@", "balls%3", "2#-balls", "min(balls-1,@)"};
    struct spelled_game game = {.takes = "1-", .misere = random_below(&state, 3) == 0};
    if (random_below(&state, 2) == 0) {
        fill_in(game.takes, PICK(&state, lists), &state);
    }
    fill_in(game.rule, PICK(&state, rules), &state);
    fill_in(game.opening, PICK(&state, openings), &state);
    if (game.opening[0] == '\0' && strstr(game.rule, "take") != NULL) {
        fill_in(game.opening, "balls-1", &state);
    }
    return game;
}

static inline void define_game(struct game *game, const struct spelled_game *spelled) {
    const struct game_options options = {.rule = spelled->rule,
                                         .opening =
                                             spelled->opening[0] != '\0' ? spelled->opening : NULL,
                                         .takes = spelled->takes,
                                         .misere = spelled->misere,
                                         .origin = EXPR_STORED};
    struct error error;
    assert_quickly(game_define(game, &options, &error), "%s", error.message);
}

#define assert_in(game, balls, condition)                                                          \
    assert_quickly(condition, "--takes %s --rule %s --opening %s%s, pile %u: %s", (game)->takes,   \
                   (game)->rule, (game)->opening, (game)->misere ? " --misere" : "",               \
                   (unsigned)(balls), #condition)

#include "expr/examine.h"
#include "fuzz.h"
#include "game/growth.h"

/* What is proved of a limit's growth holds at piles of every size. */
static void check_growth(const struct expr *rule) {
    const struct growth growth = growth_find(rule, true);
    for (uint64_t pile = UINT64_C(1) << 60; growth.is_gentle && pile > 0; pile -= pile / 3 + 1) {
        const uint64_t limit = expr_wide_value(rule, 0, pile, pile);
        require(limit == growth_limit(&growth, rule, pile));
        require(limit - expr_wide_value(rule, 0, pile - 1, pile - 1) <= 1);
    }
}

static void check(const struct expr *expr, enum expr_origin origin) {
    struct expr again;
    struct error error;
    require(expr_parse(&again, expr->kind, expr->spelling.text, origin, &error));
    require(strcmp(expr->spelling.text, again.spelling.text) == 0 && expr->count == again.count);
    expr_free(&again);
    if (expr->kind == EXPR_RULE && origin == EXPR_STORED) {
        check_growth(expr);
    }

    static const uint32_t sizes[] = {10, 3000, 2000000, 1000000000};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        const uint32_t balls = sizes[i];
        const struct expr_facts facts = expr_examine_piles(expr, balls);
        for (uint32_t left = 0; facts.fits && left <= balls; left += balls / 2) {
            require(llabs(expr_numerator(expr, balls, left)) <= facts.magnitude);
            require(!facts.never_falls ||
                    (expr_numerator(expr, 1, left) <= expr_numerator(expr, 2, left) &&
                     expr_numerator(expr, 2, left) <= expr_numerator(expr, balls, left)));
            require(expr_limit(expr, 1, left) <= left);
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *const text = fuzz_text(data, size);
    for (enum expr_kind kind = EXPR_RULE; kind <= EXPR_OPENING; kind++) {
        for (enum expr_origin origin = EXPR_TYPED; origin <= EXPR_STORED; origin++) {
            struct expr expr;
            struct error error;
            if (expr_parse(&expr, kind, text, origin, &error)) {
                check(&expr, origin);
            }
            expr_free(&expr);
        }
    }
    free(text);
    return 0;
}

#include "fuzz.h"
#include "game/block.h"

/* No skip may pass over a take that it seeks. */
static void check_skips(const struct condition *condition, uint32_t balls) {
    enum { TAKES = 24 };
    const uint32_t first = balls > TAKES && balls % 2 == 1 ? balls - TAKES : 1;
    const uint32_t most = min_u32(first + TAKES, balls);
    uint32_t next[2] = {most + 1, most + 1};
    for (uint32_t take = most; take >= first; take--) {
        next[condition_holds(condition, balls, take)] = take;
        for (uint32_t wanted = 0; wanted < 2; wanted++) {
            const uint32_t bound = condition_skip(condition, wanted == 1, balls, take, most);
            require(bound >= take && bound <= next[wanted]);
        }
    }
}

/* A block gives the same answers as its takes do one by one. */
static void check_blocks(const struct condition *condition, uint32_t balls) {
    for (uint32_t first = 1; first <= balls; first += balls / 4 + 1) {
        struct take_block block = {first, 0};
        uint64_t expected = 0;
        for (uint32_t i = 0; i < WORD_BITS && first + i <= balls; i += 1 + first % 3) {
            block.bits |= UINT64_C(1) << i;
            expected |= (uint64_t)condition_holds(condition, balls, first + i) << i;
        }
        require(block_select(condition, balls, block) == expected);
    }
}

static void check(struct condition *condition) {
    const struct expr *const expr = &condition->expr;
    struct expr again;
    struct error error;
    require(expr_parse(&again, EXPR_CONDITION, expr->spelling.text, EXPR_TYPED, &error) &&
            expr_equals(expr, &again));
    expr_free(&again);

    static const uint32_t piles[] = {1, 12, 25, 360, 3001, 1000000000};
    for (size_t i = 0; i < COUNT_OF(piles) && expr_examine_piles(expr, piles[i]).fits; i++) {
        check_skips(condition, piles[i]);
        condition_prepare(condition, min_u32(piles[i], 400));
        check_blocks(condition, min_u32(piles[i], 400));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *const text = fuzz_text(data, size);
    struct condition condition = {0};
    struct error error;
    if (condition_parse(&condition, text, EXPR_TYPED, &error)) {
        check(&condition);
    }
    condition_free(&condition);
    free(text);
    return 0;
}

/* Prints a few answers for piles of every size up to the header's largest, for the test to compare
 * with closed forms. The header has the type uint32_t. With LISTED_PILES, the piles are those of
 * piles.h. */
#include "t.h"

#include "console.h"

#ifdef LISTED_PILES
#include "piles.h"
#endif

static void print_pile(uint32_t balls) {
    const uint32_t take = t_winning_take(balls, balls);
    const unsigned long numbers[] = {balls, take, t_opening_limit(balls),
                                     t_next_limit(take, balls - take),
                                     t_take_wins(balls, balls, take)};
    printf("%lu %lu %lu %lu %lu\n", numbers[0], numbers[1], numbers[2], numbers[3], numbers[4]);
}

int main(void) {
    console_open();
#ifdef LISTED_PILES
    for (size_t i = 0; i < sizeof piles / sizeof *piles; i++) {
        print_pile(piles[i]);
    }
#else
    uint32_t random = 1;
    for (uint32_t i = 0; i < 320; i++) {
        random = random * 69069U + 1;
        print_pile(i < 32 ? T_MAX_BALLS - i : random >> i % 32);
        print_pile((T_MAX_BALLS >> i % 32) + (i / 32 % 2) * (i % 32 > 0));
    }
#endif
    return console_close();
}

/* Prints what the functions that walk.h leaves out answer, for the test to compare with the
 * reference. -DNUMBER names the header's type, and -DGRUNDY and -DTURNS what it was built with. */
#include "t.h"

#include "console.h"

#ifndef NUMBER
#define NUMBER uint32_t
#endif

static void print(unsigned long number) {
    printf("%lu ", number);
}

static void print_pile(NUMBER balls) {
    for (uint32_t limit = 0; limit <= balls + 2U && limit == (NUMBER)limit;
         limit += 1 + limit / 2) {
        print(t_play(balls, (NUMBER)limit));
        for (uint32_t take = 0; take <= balls + 1U && take == (NUMBER)take; take++) {
            if (t_take_wins(balls, (NUMBER)limit, (NUMBER)take)) {
                print(take);
            }
        }
        printf("; ");
    }
#ifdef TURNS
    print(t_turns(balls));
#endif
#ifdef GRUNDY
    print(t_grundy(balls));
    const NUMBER piles[] = {(NUMBER)(balls % 5), (NUMBER)(balls / 3), balls};
    for (size_t count = 0; count <= 3; count++) {
        size_t pile = 9;
        print(t_sum_move(piles, count, &pile));
        print(pile);
    }
#endif
    printf("\n");
}

int main(void) {
    console_open();
    for (uint32_t balls = 0; balls <= T_MAX_BALLS + 1U && balls == (NUMBER)balls; balls++) {
        print_pile((NUMBER)balls);
    }
    return console_close();
}

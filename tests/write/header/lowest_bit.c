/* Checks a header of the default game, too large for the reference, against the closed form. */
#include "t.h"

#include "console.h"
#include "widen.h"

int main(void) {
    console_open();
    unsigned long right = 0;
    for (uint32_t balls = 0; balls <= T_MAX_BALLS; balls++) {
        right += t_winning_take(balls, balls) == (balls & (~balls + 1));
    }
    printf("%lu\n", right);
    return console_close();
}

/* Compiled by the end-to-end tests, as C and as C++, beside the t.h that they have built. */
#include "t.h"

#include "console.h"
#include "widen.h"

#include "walk.h"

int main(void) {
    console_open();
#if defined(__AVR__) || defined(FEW_LIMITS)
    walk(false);
#else
    walk(true);
#endif
    return console_close();
}

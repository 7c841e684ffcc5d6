/* Compiled by the end-to-end tests, as C and as C++, beside the t.h that they have built. */
#include "t.h"

#include "walk.h"

int main(void) {
    walk(true);
    return fflush(stdout) != 0;
}

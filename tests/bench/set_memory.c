/* The yardstick for the builder: allocates and sets 400 MB. */
#include <stdlib.h>
#include <string.h>

enum { BYTES = 400000000 };

int main(void) {
    void *(*volatile const set)(void *, int, size_t) = memset; /* or the compiler drops it all */
    void *const memory = malloc(BYTES);
    if (memory == NULL) {
        return EXIT_FAILURE;
    }
    set(memory, 1, BYTES);
    free(memory);
    return EXIT_SUCCESS;
}

#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>

enum { HUGE_PAGE_BYTES = 2 * 1024 * 1024 };

void *memory_allocate_large(size_t count, size_t size) {
    char *const memory = calloc(count, size);
#ifdef MADV_HUGEPAGE
    const size_t unaligned = -(uintptr_t)memory % HUGE_PAGE_BYTES;
    if (memory != NULL && count * size > unaligned + HUGE_PAGE_BYTES) {
        (void)madvise(memory + unaligned, count * size - unaligned, MADV_HUGEPAGE); /* a hint */
    }
#endif
    return memory;
}

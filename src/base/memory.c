#include "base/memory.h"

#include <sys/mman.h>

#include "base/number.h"

enum { HUGE_PAGE_BYTES = 2 * 1024 * 1024 };

static void (*last_resort)(const char *message);
static const char *named_work;

void memory_name_work(const char *work) {
    named_work = work;
}

void memory_set_last_resort(void (*end_run)(const char *message)) {
    last_resort = end_run;
}

static _Noreturn void give_up(const char *message) {
    struct error error;
    if (named_work != NULL) {
        error_set(&error, "out of memory while %s; free some, or raise its limit (ulimit -v)",
                  named_work);
        message = error.message;
    }
    if (last_resort != NULL) {
        last_resort(message);
    }
    abort();
}

void memory_run_out(void) {
    give_up("out of memory; free some, or ask for fewer balls");
}

void *memory_zeroed(size_t count, size_t item_size) {
    void *const items = calloc(count > 0 ? count : 1, item_size);
    if (items == NULL) {
        memory_run_out();
    }
    return items;
}

void *memory_resize(void *items, size_t count, size_t item_size) {
    void *const resized = count <= SIZE_MAX / item_size ? realloc(items, count * item_size) : NULL;
    if (resized == NULL) {
        memory_run_out();
    }
    return resized;
}

char *memory_copy_start(const char *text, size_t length) {
    return memcpy(memory_zeroed(length + 1, 1), text, length);
}

/* Without huge pages, nearly half the time of a large solve goes to page faults. */
static void ask_for_huge_pages(char *memory, size_t bytes) {
#ifdef MADV_HUGEPAGE
    const size_t unaligned = -(uintptr_t)memory % HUGE_PAGE_BYTES;
    if (bytes > unaligned + HUGE_PAGE_BYTES) {
        (void)madvise(memory + unaligned, bytes - unaligned, MADV_HUGEPAGE); /* only a hint */
    }
#else
    (void)memory;
    (void)bytes;
#endif
}

uint32_t *memory_grow_piles(uint32_t *numbers, uint32_t kept, uint32_t balls) {
    const size_t count = (size_t)balls + 1;
    uint32_t *const grown = calloc(count, sizeof *grown);
    if (grown == NULL) {
        struct error error;
        error_set(&error, "out of memory: %s balls need %s bytes; free some, or use fewer balls",
                  number_grouped(balls).text, number_grouped((uint64_t)count * sizeof *grown).text);
        give_up(error.message);
    }
    ask_for_huge_pages((char *)grown, count * sizeof *grown);
    if (numbers != NULL) {
        memcpy(grown, numbers, kept * sizeof *grown);
    }
    free(numbers);
    return grown;
}

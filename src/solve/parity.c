#include "solve/parity.h"

enum { ODD_FOR_EACH_EVEN = 16, FEW_TAKES = 64 };

void classes_free(const struct classes *classes) {
    for (size_t i = 0; i < COUNT_OF(classes->lists); i++) {
        free(classes->lists[i].items);
    }
}

bool parity_suits(const struct runs *runs, uint32_t most) {
    uint32_t even = 0;
    for (size_t i = 0; i < runs->count && runs->items[i].first <= most; i++) {
        even += min_u32(runs->items[i].last, most) / 2 - (runs->items[i].first - 1) / 2;
    }
    const uint64_t all = runs_takes_up_to(runs, most);
    return all > FEW_TAKES && all * all > most && all / ODD_FOR_EACH_EVEN > even;
}

struct parity_takes parity_takes_start(const struct runs *runs, uint32_t balls, uint32_t modulus) {
    return (struct parity_takes){.runs = runs, .modulus = modulus, .bits = bits_make(balls)};
}

void parity_takes_extend(struct parity_takes *takes, uint32_t number) {
    if (takes->run < takes->runs->count && takes->runs->items[takes->run].first <= number) {
        takes->run += takes->runs->items[takes->run].last == number;
        bits_add(takes->bits, number);
        classes_add(&takes->classes, takes, number);
    }
}

void parity_takes_free(const struct parity_takes *takes) {
    classes_free(&takes->classes);
    free(takes->bits);
}

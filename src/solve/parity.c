#include "solve/parity.h"

enum { ODD_FOR_EACH_EVEN = 16, FEW_TAKES = 64 };

void halves_free(const struct halves *halves) {
    free(halves->lists[0].items);
    free(halves->lists[1].items);
}

bool parity_suits(const struct game *game, uint32_t most) {
    const struct runs *const runs = &game->takes.runs;
    uint32_t even = 0;
    for (size_t i = 0; i < runs->count && runs->items[i].first <= most; i++) {
        even += min_u32(runs->items[i].last, most) / 2 - (runs->items[i].first - 1) / 2;
    }
    const uint64_t all = runs_takes_up_to(runs, most);
    return all > FEW_TAKES && all * all > most && all / ODD_FOR_EACH_EVEN > even;
}

bool parity_takes_start(struct parity_takes *takes, const struct game *game, uint32_t balls) {
    *takes = (struct parity_takes){.runs = &game->takes.runs, .bits = bits_make(balls)};
    return takes->bits != NULL;
}

bool parity_takes_extend(struct parity_takes *takes, uint32_t number) {
    if (takes->run == takes->runs->count || takes->runs->items[takes->run].first > number) {
        return true;
    }
    takes->run += takes->runs->items[takes->run].last == number;
    bits_add(takes->bits, number);
    return halves_add(&takes->halves, number);
}

void parity_takes_free(const struct parity_takes *takes) {
    halves_free(&takes->halves);
    free(takes->bits);
}

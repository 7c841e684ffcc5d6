#include "values/offers.h"

struct offers offers_start(const struct game *game, const struct steps *rows, uint32_t balls) {
    const size_t count = (size_t)balls + 1;
    const struct offers offers = {rows, balls, memory_zeroed(count, sizeof *offers.of_pile),
                                  memory_zeroed(count, sizeof *offers.first_filed),
                                  memory_zeroed(count, sizeof *offers.least_take)};
    for (uint32_t limit = 0, take = 1; limit <= balls; limit++) {
        while (take <= balls && game_next_limit(game, take, balls) < limit) {
            take++;
        }
        offers.least_take[limit] = take;
        offers.first_filed[limit] = NO_PILE;
    }
    return offers;
}

void offers_free(const struct offers *offers) {
    free(offers->of_pile);
    free(offers->first_filed);
    free(offers->least_take);
}

static void file_under(const struct offers *offers, uint32_t balls, uint32_t mover) {
    struct offer *const offer = &offers->of_pile[balls];
    offer->until = mover <= offers->balls ? mover : NO_PILE;
    if (offer->until != NO_PILE) {
        offer->next_filed = offers->first_filed[mover];
        offers->first_filed[mover] = balls;
    }
}

void offers_add(const struct offers *offers, uint32_t balls) {
    offers->of_pile[balls].value = offers->rows->first_value;
    file_under(offers, balls, balls + 1);
}

void offers_renew(const struct offers *offers, uint32_t balls, uint32_t mover) {
    const struct steps *const rows = offers->rows;
    struct offer *const offer = &offers->of_pile[balls];
    for (size_t i = rows->starts[balls] + offer->steps_taken; i < rows->starts[balls + 1]; i++) {
        const uint32_t due = balls + offers->least_take[rows->items[i].limit];
        if (due > mover) {
            file_under(offers, balls, due);
            return;
        }
        offer->value = rows->items[i].value;
        offer->steps_taken++;
    }
    offer->until = NO_PILE;
}

#include "pack/pack.h"
#include "support/random.h"
#include "support/suite.h"
#include "support/trial.h"

/* Reads an entry as chain.h says, and checks each load against its stage. */
static uint32_t unpack(const struct chain *chain, uint32_t index) {
    uint32_t value = chain->stage_count == 0 ? chain->constant : 0;
    for (uint32_t i = 0; i < chain->stage_count; i++) {
        const struct stage *const stage = &chain->stages[i];
        const uint32_t mask = i == 0 && stage->span == 0 ? UINT32_MAX : (1U << stage->span) - 1;
        const uint32_t at = (value << stage->stride) + (index >> stage->shift & mask);
        assert_quickly(at < stage->count, "entry %u reads past stage %u", index, i);
        value = stage->entries[at];
        assert_quickly((uint64_t)value >> stage->bits == 0, "stage %u is too narrow", i);
    }
    return value;
}

/* Returns the packed size. */
static uint64_t round_trip(const uint32_t *values, uint32_t count) {
    struct chain chain = pack_array(values, count, NULL);
    const struct chain flat = chain_flat(values, count);
    const uint64_t bytes = chain_bytes(&chain);
    assert_quickly(chain.stage_count <= 5 && bytes <= chain_bytes(&flat), "too large");
    for (uint32_t i = 0; i < count; i++) {
        assert_quickly(unpack(&chain, i) == values[i], "entry %u of %u", i, count);
    }
    chain_free(&chain);
    return bytes;
}

/* Noise from a few or many values of any width, with stretches copied from earlier on. */
static void fill_randomly(uint64_t *state, uint32_t *values, uint32_t count) {
    const uint64_t variety = UINT64_C(1) << random_below(state, 33);
    const uint32_t scale = random_below(state, 2) ? 1 : random_below(state, UINT32_MAX);
    const uint32_t freshness = 1U << random_below(state, 12);
    for (uint32_t i = 0, distance = 0; i < count; i++) {
        if (random_below(state, freshness) == 0) {
            distance = random_below(state, 2) ? random_below(state, i + 1) : 0;
        }
        distance = distance == 0 && random_below(state, 16) == 0 ? min_u32(i, 13) : distance;
        values[i] = distance > 0 ? values[i - distance] : random_below(state, variety) * scale;
    }
}

START_TEST(random_arrays_round_trip) {
    static uint32_t values[1 << 18];
    uint64_t state = 1;
    for (uint32_t i = 0; i < 1200; i++) {
        const uint64_t most = i % 100 == 0 ? COUNT_OF(values) : 2U << random_below(&state, 12);
        const uint32_t count = 1 + random_below(&state, most);
        fill_randomly(&state, values, count);
        round_trip(values, count);
    }
}
END_TEST

START_TEST(noise_too_varied_for_a_palette_round_trips) {
    static uint32_t values[200001];
    uint64_t state = 2;
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        values[i] = random_below(&state, UINT32_MAX);
    }
    ck_assert_uint_eq(round_trip(values, COUNT_OF(values)), sizeof values);
}
END_TEST

static void pack_longer_table(const struct trial *trial) {
    struct table table = {0};
    struct game same = trial->game; /* it has no named set, so solving leaves it as it is */
    struct error error;
    assert_quickly(table_solve(&table, &same, 1000 + trial->table.balls, NULL, &error), "%s",
                   error.message);
    round_trip(table_smallest_takes(&table), table.balls + 1);
    table_free(&table);
    round_trip(table_smallest_takes(&trial->table), trial->table.balls + 1);
}

START_TEST(random_games_round_trip) {
    trial_each(500, pack_longer_table);
}
END_TEST

/* Data bytes of HarfBuzz's packtab 1.7.0 at 10^3 to 10^6 balls: its default setting for `take`,
 * and its smallest, which is below its default, for the other rules. */
static const struct {
    const char *rule;
    uint64_t bytes[4];
} packtab[] = {
    {"take", {191, 255, 772, 949}},
    {"2*take", {286, 1227, 5848, 21718}},
    {"3*take", {438, 1460, 7494, 28359}},
    {"10*take", {680, 2397, 13814, 47682}},
};

START_TEST(is_smaller_than_packtab) {
    for (uint32_t i = 0, balls = 1000; i < 4; i++, balls *= 10) {
        struct trial trial = {0};
        trial_solve(&trial, (struct game_options){.rule = packtab[_i].rule}, balls);
        const uint64_t bytes = round_trip(table_smallest_takes(&trial.table), balls + 1);
        ck_assert_uint_lt(bytes, packtab[_i].bytes[i]);
        trial_free(&trial);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, random_arrays_round_trip);
    tcase_add_test(tests, noise_too_varied_for_a_palette_round_trips);
    tcase_add_test(tests, random_games_round_trip);
    add_rows(tests, is_smaller_than_packtab, packtab);
}

/* Primes, divisors and square roots. */
#pragma once

#include "base/memory.h"

/* The smallest prime factor of each number up to `last`. It only saves time: the functions below
 * are right for any number, also with a zeroed table. It ends by freeing `of_odd`. */
struct factor_table {
    uint16_t *of_odd; /* for 1, 3, 5 and so on; 0 for a prime */
    uint32_t last;
};

/* Makes it reach `last`. It at least doubles, so that small steps do not each pay for a sieve. */
void factor_table_grow(struct factor_table *table, uint32_t last);

bool is_prime(const struct factor_table *table, uint64_t number);

/* The divisors of one number, in rising order. Starts zeroed, and ends with divisors_free. */
struct divisors {
    uint64_t number;
    uint64_t *items;
    uint64_t *spare;
    size_t count;
    size_t capacity;
};

/* Lists those of a positive number, unless they are listed already. Past the table, this may take
 * as many steps as the number's square root. */
void divisors_find(struct divisors *divisors, const struct factor_table *table, uint64_t number);
void divisors_free(const struct divisors *divisors);

/* It is never negative, and that of 0 and 0 is 0. Neither number may be INT64_MIN. */
int64_t common_divisor(int64_t a, int64_t b);

/* Rounded down, of a number below 2^63. */
uint64_t square_root(uint64_t number);

/* The number must be below 2^63 too. */
static inline bool is_square(uint64_t number) {
    const uint64_t root = square_root(number);
    return root * root == number;
}

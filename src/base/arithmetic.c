#include "base/arithmetic.h"

#include <math.h>

/* The sieve of Eratosthenes. */
void factor_table_grow(struct factor_table *table, uint32_t last) {
    last = max_u32(last, 2 * table->last);
    free(table->of_odd);
    uint16_t *const of_odd = memory_zeroed(last / 2 + 1, sizeof *of_odd);
    for (uint64_t odd = 3; odd * odd <= last; odd += 2) {
        for (uint64_t multiple = odd * odd; of_odd[odd / 2] == 0 && multiple <= last;
             multiple += 2 * odd) {
            of_odd[multiple / 2] = of_odd[multiple / 2] != 0 ? of_odd[multiple / 2] : (uint16_t)odd;
        }
    }
    *table = (struct factor_table){of_odd, last};
}

/* The modulus is below 2^63, so a sum of two remainders cannot overflow where a product could. */
static uint64_t multiply_modulo(uint64_t a, uint64_t b, uint64_t modulus) {
    if (modulus <= UINT32_MAX) {
        return a * b % modulus;
    }
    uint64_t product = 0;
    for (; b > 0; b /= 2) {
        product += b % 2 * a;
        product -= product >= modulus ? modulus : 0;
        a += a;
        a -= a >= modulus ? modulus : 0;
    }
    return product;
}

/* The test of Miller and Rabin, for an odd number above the base. Write number - 1 as an odd number
 * times a power of 2. A prime raises the base to that odd number and gets 1, or else reaches
 * number - 1 by squaring. */
static bool passes_for_prime(uint64_t number, uint64_t base) {
    const int twos = __builtin_ctzll(number - 1);
    uint64_t power = 1;
    for (uint64_t exponent = (number - 1) >> twos; exponent > 0; exponent /= 2) {
        power = exponent % 2 == 1 ? multiply_modulo(power, base, number) : power;
        base = multiply_modulo(base, base, number);
    }
    bool passes = power == 1;
    for (int i = 0; !passes && i < twos; i++) {
        passes = power == number - 1;
        power = multiply_modulo(power, power, number);
    }
    return passes;
}

/* No composite number of 64 bits passes under all of the first twelve primes (Sorenson and Webster,
 * 2017), and none below 3,215,031,751 under the first four. */
bool is_prime(const struct factor_table *table, uint64_t number) {
    static const uint8_t bases[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
    if (number < 3 || number % 2 == 0) {
        return number == 2;
    }
    if (number <= table->last) {
        return table->of_odd[number / 2] == 0;
    }
    for (size_t i = 0; i < COUNT_OF(bases); i++) {
        if (number % bases[i] == 0) {
            return number == bases[i];
        }
    }
    bool passes = true;
    for (size_t i = 0; passes && i < (number < UINT64_C(3215031751) ? 4 : COUNT_OF(bases)); i++) {
        passes = passes_for_prime(number, bases[i]);
    }
    return passes;
}

/* The smallest prime factor of a number above 1 that has none below `least`. */
static uint64_t find_factor(const struct factor_table *table, uint64_t number, uint64_t least) {
    if (number % 2 == 0) {
        return 2;
    }
    if (number <= table->last) {
        return table->of_odd[number / 2] != 0 ? table->of_odd[number / 2] : number;
    }
    for (uint64_t odd = max_u64(least, 3); odd * odd <= number; odd += 2) {
        if (number % odd == 0) {
            return odd;
        }
    }
    return number;
}

/* The divisors of a number times a prime are its own, merged with those times the prime. */
static void multiply_divisors(struct divisors *divisors, uint64_t prime) {
    if (2 * divisors->count > divisors->capacity) {
        divisors->capacity = 4 * divisors->count;
        divisors->items = memory_resize(divisors->items, divisors->capacity, sizeof prime);
        divisors->spare = memory_resize(divisors->spare, divisors->capacity, sizeof prime);
    }
    uint64_t *const old = divisors->items;
    size_t count = 0;
    for (size_t own = 0, i = 0; i < divisors->count; i++) {
        for (; own < divisors->count && old[own] <= old[i] * prime; own++) {
            divisors->spare[count] = old[own];
            count += old[own] < old[i] * prime;
        }
        divisors->spare[count++] = old[i] * prime;
    }
    divisors->items = divisors->spare;
    divisors->spare = old;
    divisors->count = count;
}

void divisors_find(struct divisors *divisors, const struct factor_table *table, uint64_t number) {
    if (divisors->number == number) {
        return;
    }
    divisors->number = number;
    divisors->items = divisors->items != NULL ? divisors->items : memory_zeroed(1, sizeof number);
    divisors->items[0] = 1;
    divisors->count = 1;
    for (uint64_t prime = 2; number > 1; number /= prime) {
        prime = find_factor(table, number, prime);
        multiply_divisors(divisors, prime);
    }
}

void divisors_free(const struct divisors *divisors) {
    free(divisors->items);
    free(divisors->spare);
}

/* Stein's method, which halves and subtracts, is some times quicker than Euclid's divisions. */
int64_t common_divisor(int64_t a, int64_t b) {
    uint64_t odd = (uint64_t)llabs(a);
    uint64_t other = (uint64_t)llabs(b);
    if (odd == 0 || other == 0) {
        return (int64_t)(odd | other);
    }
    const int shared_twos = __builtin_ctzll(odd | other);
    odd >>= __builtin_ctzll(odd);
    for (int twos = __builtin_ctzll(other); (other >>= twos) != odd;) {
        twos = __builtin_ctzll(other - odd); /* the sign does not matter, so this need not wait */
        const uint64_t smaller = min_u64(odd, other);
        other = max_u64(odd, other) - smaller;
        odd = smaller;
    }
    return (int64_t)(odd << shared_twos);
}

/* The root in floating point is off by far less than a half, so it rounds to this or one more. */
uint64_t square_root(uint64_t number) {
    const uint64_t near = (uint64_t)(int64_t)(sqrt((double)(int64_t)number) + 0.5);
    return near - (near * near > number);
}

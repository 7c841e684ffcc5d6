/* `condition_loop wins|grundy CONDITION BALLS` is the program that --only-if replaces: two loops
 * over pile and take, with the test in C, and primes from a sieve. It prints the last pile's value.
 * The conditions are those below, as they are spelled there. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool *is_composite;

static bool is_prime(int64_t number) {
    return number > 1 && !is_composite[number];
}

static int64_t gcd(int64_t a, int64_t b) {
    while (b != 0) {
        const int64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* Who wins: it looks at the table before the test, and stops at the first winning take. */
#define WINS(name, test)                                                                           \
    static void name(int32_t *values, int64_t last) {                                              \
        for (int64_t n = 1; n <= last; n++) {                                                      \
            for (int64_t t = 1; t <= n; t++) {                                                     \
                if (values[n - t] == 0 && (test)) {                                                \
                    values[n] = 1;                                                                 \
                    break;                                                                         \
                }                                                                                  \
            }                                                                                      \
        }                                                                                          \
    }

/* Grundy values: it stamps each successor's value. The stamps lie behind the values. */
#define GRUNDY(name, test)                                                                         \
    static void name(int32_t *values, int64_t last) {                                              \
        int32_t *const stamps = values + last + 1;                                                 \
        for (int64_t n = 1; n <= last; n++) {                                                      \
            for (int64_t t = 1; t <= n; t++) {                                                     \
                if (test) {                                                                        \
                    stamps[values[n - t]] = (int32_t)n;                                            \
                }                                                                                  \
            }                                                                                      \
            int32_t value = 0;                                                                     \
            while (stamps[value] == n) {                                                           \
                value++;                                                                           \
            }                                                                                      \
            values[n] = value;                                                                     \
        }                                                                                          \
    }

#define CONDITIONS(X)                                                                              \
    X(coprime, gcd(t, n) == 1)                                                                     \
    X(small_prime, is_prime(t) && t <= n / 2)                                                      \
    X(square_divides, n % (t * t) == 0)                                                            \
    X(same_parity, t % 2 == n % 2)                                                                 \
    X(leaves_prime, is_prime(n - t))                                                               \
    X(prime_or_one, t == 1 || (is_prime(t) && n % t != 0))                                         \
    X(other_third, t % 3 != n % 3 && 2 * t <= n && !is_prime(n - t))                               \
    X(large_or_prime, (t * t > n && gcd(t, n) > 1) || is_prime(n + t))

#define DEFINE(name, test) WINS(name##_wins, test) GRUNDY(name##_grundy, test)
CONDITIONS(DEFINE)

#define LIST(name, test) {#test, name##_wins, name##_grundy},
static const struct {
    const char *text;
    void (*wins)(int32_t *values, int64_t last);
    void (*grundy)(int32_t *values, int64_t last);
} loops[] = {CONDITIONS(LIST)};

static void sieve(int64_t last) {
    for (int64_t factor = 2; factor * factor <= last; factor++) {
        for (int64_t multiple = factor * factor; multiple <= last; multiple += factor) {
            is_composite[multiple] = true;
        }
    }
}

int main(int argc, char **argv) {
    const int64_t last = argc == 4 ? strtoll(argv[3], NULL, 10) : 0;
    int32_t *const values = calloc(2 * (size_t)last + 3, sizeof *values);
    is_composite = calloc(2 * (size_t)last + 1, sizeof *is_composite);
    int printed = -1;
    for (size_t i = 0; last > 0 && i < sizeof loops / sizeof *loops; i++) {
        if (values != NULL && is_composite != NULL && strcmp(argv[2], loops[i].text) == 0) {
            sieve(2 * last);
            (strcmp(argv[1], "wins") == 0 ? loops[i].wins : loops[i].grundy)(values, last);
            printed = printf("%d\n", values[last]);
        }
    }
    free(values);
    free(is_composite);
    return printed > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

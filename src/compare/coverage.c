#include "compare/coverage.h"

void coverage_add(struct coverage *coverage, uint64_t number) {
    coverage->low = min_u64(coverage->low, number);
    coverage->high = max_u64(coverage->high, number);
    if (number > coverage->most_kept || coverage_has(coverage, number)) {
        return;
    }
    if (number / WORD_BITS >= coverage->words) {
        const size_t words = (size_t)max_u64(number / WORD_BITS + 1, 2 * coverage->words);
        coverage->bits = memory_resize(coverage->bits, words, sizeof *coverage->bits);
        memset(coverage->bits + coverage->words, 0,
               (words - coverage->words) * sizeof *coverage->bits);
        coverage->words = words;
    }
    bits_add(coverage->bits, (uint32_t)number);
    coverage->count++;
}

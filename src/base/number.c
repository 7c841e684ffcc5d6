#include "base/number.h"

#include "base/memory.h"

#define DIGITS "0123456789"

enum { PLAIN_DIGITS = 18, MAX_EXPONENT = 1000000 };

/* What matters of a number, however long it is. Its marks cut it into groups: 1,234.5e2 has the
 * groups 1, 234 and 5, and the exponent 2. Groups are thousands if they stand as in 12,345,678, or
 * as in the Indian 1,23,45,678. */
struct spelling {
    int32_t digit_count;
    int32_t group_count;
    int32_t last_length; /* of the last group */
    char first_mark;
    char last_mark;
    bool all_are_thousands;
    bool all_but_last_are_thousands;
    int32_t exponent;
    bool has_exponent;
};

/* Steps over a mark and returns it, as a space if it can only stand between thousands. */
static char scan_mark(const char **text) {
    /* The last four are the no-break, narrow and thin spaces and the curly apostrophe. */
    static const char *const marks[] = {
        ".", ",", " ", "_", "'", "\xC2\xA0", "\xE2\x80\xAF", "\xE2\x80\x89", "\xE2\x80\x99"};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        const size_t length = strlen(marks[i]);
        if (strncmp(*text, marks[i], length) == 0) {
            *text += length;
            return marks[i < 2 ? i : 2][0];
        }
    }
    return '\0';
}

static bool scan_exponent(const char *text, struct spelling *number) {
    const int32_t sign = *text == '-' ? -1 : 1;
    text += *text == '-' || *text == '+';
    number->has_exponent = is_digit(*text);
    for (; is_digit(*text); text++) {
        if (abs(number->exponent) < MAX_EXPONENT) {
            number->exponent = 10 * number->exponent + sign * (*text - '0');
        }
    }
    return number->has_exponent && *text == '\0';
}

static bool scan(const char *text, struct spelling *number) {
    int32_t inner_length = 3; /* of each group of thousands but the first and the last */
    bool is_regular = *text != '0' && strspn(text, DIGITS) <= 3; /* thousands can follow */
    for (char mark = ' '; mark != '\0' && is_digit(*text); mark = scan_mark(&text)) {
        const int32_t length = (int32_t)strspn(text, DIGITS);
        const bool is_first = number->group_count++ == 0;
        if (number->group_count == 2) {
            number->first_mark = mark;
            inner_length = length == 2 ? 2 : 3;
        }
        is_regular &= is_first || mark == number->first_mark;
        number->all_but_last_are_thousands = number->all_are_thousands;
        number->all_are_thousands = is_first || (is_regular && length == 3);
        is_regular &= is_first || length == inner_length;
        number->last_mark = mark;
        number->last_length = length;
        number->digit_count += length;
        text += length;
        if (*text == '\0' || *text == 'e' || *text == 'E') {
            return *text == '\0' || scan_exponent(text + 1, number);
        }
    }
    return false;
}

/* Returns NULL and sets the number of decimal places, or says what is wrong. Where the number must
 * be small, a spreadsheet's 1.000 can only have decimals. */
static const char *find_decimals(const struct spelling *number, enum number_style style,
                                 bool is_small, int32_t *decimals) {
    const char mark = number->last_mark;
    const bool as_whole = number->all_are_thousands;
    const bool as_decimal = mark != ' ' && number->all_but_last_are_thousands &&
                            (number->group_count == 2 || mark != number->first_mark);
    if (!as_whole && !as_decimal) {
        return "is not a number; write it like 1000";
    }
    const bool is_never_whole = number->has_exponent || (is_small && style != NUMBER_TYPED);
    *decimals = as_decimal && (!as_whole || is_never_whole) ? number->last_length : 0;
    if (as_decimal && *decimals == 0 && (mark == '.' || style == NUMBER_SAVED_EUROPEAN)) {
        return "could have decimals or thousands; write it with digits only";
    }
    /* A person who types 1,00 has dropped a digit; a spreadsheet has saved the number one. */
    if (*decimals > 0 && mark == ',' && style == NUMBER_TYPED) {
        return "has a misplaced comma; write it like 1000 or 1,000";
    }
    return NULL;
}

/* Returns NULL and sets the value, or says what is wrong. A value past NUMBER_MAX comes out as some
 * value past NUMBER_MAX. */
static const char *evaluate(const char *text, enum number_style style, bool is_small,
                            uint64_t *value) {
    struct spelling number = {0};
    const bool is_negative = *text == '-';
    text += *text == '-' || *text == '+';
    if (!scan(text, &number)) {
        const bool is_power =
            is_digit(*text) && (strchr(text, '^') != NULL || strstr(text, "**") != NULL);
        return is_power ? "is a power; write the digits out, as in 1000000, or as 1e6"
                        : "is not a number; write it like 1000";
    }
    int32_t decimals = 0;
    const char *const flaw = find_decimals(&number, style, is_small, &decimals);
    if (flaw != NULL) {
        return flaw;
    }
    const int32_t whole_digits = number.digit_count - decimals + number.exponent;
    *value = 0;
    for (int32_t i = 0; i <= number.digit_count + PLAIN_DIGITS; i++) {
        text += strcspn(text, DIGITS);
        const uint64_t digit = i < number.digit_count ? (uint64_t)(*text++ - '0') : 0;
        if (is_negative && digit != 0) {
            return "is negative; use a whole number from 0 up";
        }
        if (i >= whole_digits && digit != 0) {
            return "is a fraction; use a whole number";
        }
        if (i < whole_digits && *value <= NUMBER_MAX) {
            *value = 10 * *value + digit;
        }
    }
    if (style != NUMBER_TYPED && decimals > 0 && whole_digits > number.digit_count) {
        return "may have been rounded; save it with all its digits";
    }
    return NULL;
}

bool number_parse(const char *text, enum number_style style, uint64_t most, uint64_t *value,
                  struct error *error) {
    size_t length = 0;
    for (*value = 0; is_digit(text[length]) && length < PLAIN_DIGITS; length++) {
        *value = 10 * *value + (uint64_t)(text[length] - '0');
    }
    if (length == 0 || text[length] != '\0') { /* nearly every cell of a file is plain digits */
        const char *const flaw = evaluate(text, style, most < 1000, value);
        if (flaw != NULL) {
            return FAIL(error, "'%s' %s", error_excerpt(text).text, flaw);
        }
    }
    if (*value > most) {
        return FAIL(error, "'%s' is too large; use at most %s", error_excerpt(text).text,
                    number_grouped(most).text);
    }
    return true;
}

bool number_parse_start(const char *text, size_t length, enum number_style style, uint64_t most,
                        uint64_t *value, struct error *error) {
    char *const start = memory_copy_start(text, length);
    const bool ok = number_parse(start, style, most, value, error);
    free(start);
    return ok;
}

size_t number_measure_thousands(const char *text) {
    size_t length = 0;
    for (size_t group = 0; group < PLAIN_DIGITS / 3; group++) {
        if (text[length] == ',' && strspn(text + length + 1, DIGITS) == 3) {
            length += 4;
        }
    }
    return length;
}

uint32_t number_digits(uint64_t value) {
    uint32_t digits = 1;
    for (; value >= 10; value /= 10) {
        digits++;
    }
    return digits;
}

struct grouped number_grouped(uint64_t value) {
    struct grouped grouped = {{0}};
    const uint32_t digits = number_digits(value);
    const uint32_t length = digits + (digits - 1) / 3;
    for (uint32_t i = 1; i <= length; i++) {
        if (i % 4 == 0) {
            grouped.text[length - i] = ',';
        } else {
            grouped.text[length - i] = (char)('0' + value % 10);
            value /= 10;
        }
    }
    return grouped;
}

#include "game/take_list.h"

#include <strings.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"

#define DIGITS "0123456789"

/* Reads one number and the spaces around it. A failure leaves `*at` on the number. */
static bool parse_number(const char **at, uint32_t *number, struct error *error) {
    *at = skip_spaces(*at);
    const size_t length = strcspn(*at, ",- \t\n");
    if (length == 0) {
        return FAIL(error, "a take is missing; write a list like 1,3,4 or 2-5,9");
    }
    uint64_t value = 0;
    const bool ok = number_parse_start(*at, length, NUMBER_TYPED, MAX_BALLS, &value, error);
    if (ok) {
        *number = (uint32_t)value;
        *at = skip_spaces(*at + length);
    }
    return ok;
}

static bool ends_item(char c) {
    return c == ',' || c == '\0';
}

/* A comma parts takes, but people also write one between thousands. A list mostly rises, so that
 * shows where the number in front of the comma is no larger than an earlier one. It also shows
 * where the next three digits start with 0. The item runs from `start` to `end`, and `largest` is
 * the largest number of the items before it, or 0 if the list need not rise. */
static bool admit_comma(const char *start, const char *end, struct take_run run, uint32_t largest,
                        struct error *error) {
    const char *number = end;
    while (number > start && is_digit(number[-1])) {
        number--;
    }
    const size_t length = number_measure_thousands(end);
    const bool is_range = memchr(start, '-', (size_t)(number - start)) != NULL;
    const uint32_t earlier = is_range ? max_u32(largest, run.first) : largest;
    const bool falls = run.last <= earlier && run.last < 1000;
    if (length == 0 || number == end || *number == '0' || (end[1] != '0' && !falls)) {
        return true;
    }
    const int own = (int)(end - start);
    error_set(error, "'%.*s' could have thousands, or be several takes; write %.*s",
              own + (int)length, start, own, start);
    for (size_t group = 0; group < length; group += 4) {
        error_append(error, "%.3s", end + group + 1);
    }
    error_append(error, " for the thousands");
    const uint64_t next = strtoull(end + 1, NULL, 10);
    if (next > 0 && run.last >= run.first) {
        error_append(error, ", or for several takes write them in rising order, each once%s",
                     end[1] == '0' ? " and with no 0 in front" : "");
    }
    return false;
}

/* Several languages write a range as 1..3. Three dots, as in 1,4,9..., mean something else. */
static bool admit_dots(const char *item, struct error *error) {
    const size_t first = strspn(item, DIGITS);
    const char *const dots = skip_spaces(item + first);
    const char *const last = starts_with(dots, "..") ? skip_spaces(dots + 2) : "";
    return first == 0 || !is_digit(*last) ||
           FAIL(error, "a range is written with a hyphen; write %.*s-%.*s", (int)first, item,
                (int)strspn(last, DIGITS), last);
}

static bool parse_run(struct take_list *list, const char **at, uint32_t *largest,
                      struct error *error) {
    const char *const start = *at;
    struct take_run run = {0};
    if (!admit_dots(start, error) || !parse_number(at, &run.first, error)) {
        return false;
    }
    run.last = run.first;
    if (**at == '-') {
        *at = skip_spaces(*at + 1);
        run.last = NO_LAST_TAKE;
        if (!ends_item(**at) && !parse_number(at, &run.last, error)) {
            return false;
        }
    }
    if (!admit_comma(start, *at, run, *largest, error)) {
        *at = start;
        return false;
    }
    if (run.first == 0 || run.last < run.first) {
        *at = start;
        return run.first == 0 || run.last == 0
                   ? FAIL(error, "a take of 0 is no move; takes start at 1")
                   : FAIL(error, "the range runs backwards; write %u-%u", run.last, run.first);
    }
    runs_add(&list->runs, run);
    *largest = max_u32(*largest, run.last != NO_LAST_TAKE ? run.last : run.first);
    return true;
}

static bool parse_base(const char **at, uint32_t *base, struct error *error) {
    const char *const start = *at;
    if (is_digit(**at) && !parse_number(at, base, error)) {
        return false;
    }
    if (*base < 2) {
        *at = start;
        return FAIL(error, "powers need a base from 2 up, as in powers-of-2");
    }
    return true;
}

static bool comes_before(struct named_set a, struct named_set b) {
    return a.kind != b.kind ? a.kind < b.kind : a.base < b.base;
}

static void add_set(struct take_list *list, struct named_set set) {
    size_t place = 0;
    while (place < list->set_count && comes_before(list->sets[place], set)) {
        place++;
    }
    if (place == list->set_count || comes_before(set, list->sets[place])) {
        list->sets = memory_resize(list->sets, list->set_count + 1, sizeof set);
        memmove(&list->sets[place + 1], &list->sets[place],
                (list->set_count++ - place) * sizeof set);
        list->sets[place] = set;
    }
}

static bool parse_set(struct take_list *list, const char **at, struct error *error) {
    for (struct named_set set = {0}; set.kind < SET_KINDS; set.kind++) {
        const size_t length = strlen(set_names[set.kind]);
        if (strncasecmp(*at, set_names[set.kind], length) == 0 &&
            (set.kind == SET_POWERS || ends_item((*at)[length]) || is_space((*at)[length]))) {
            *at = skip_spaces(*at + length);
            if (set.kind == SET_POWERS && !parse_base(at, &set.base, error)) {
                return false;
            }
            add_set(list, set);
            return true;
        }
    }
    return FAIL(error, "unknown name; the names are squares, cubes, triangular, primes, fibonacci "
                       "and powers-of-K, as in powers-of-2");
}

/* A set copied from a book has braces. They become spaces, so that nothing else moves. */
static void blank_braces(char *text) {
    char *const open = text + (skip_spaces(text) - text);
    char *const close = strrchr(text, '}');
    if (*open == '{' && close != NULL && *skip_spaces(close + 1) == '\0') {
        *open = ' ';
        *close = ' ';
    }
}

/* If the list `may_fall`, its items are not weighed against the earlier ones. */
static bool parse_items(struct take_list *list, const char *text, bool may_fall,
                        struct error *error) {
    const char *at = text;
    uint32_t largest = 0;
    do {
        at = skip_spaces(at);
        largest = may_fall ? 0 : largest;
        if (!(is_letter(*at) ? parse_set(list, &at, error)
                             : parse_run(list, &at, &largest, error)) ||
            !(ends_item(*at) || FAIL(error, "expected a comma between takes"))) {
            error_point_at(error, text, (size_t)(at - text));
            if (is_letter(*at) || strpbrk(text, "*/%^+(<>=") != NULL) {
                error_append(
                    error,
                    "\nFor takes that follow a formula or depend on the pile, use --only-if:\n"
                    "    --only-if 'is_square(take-1)'    one more than a square\n"
                    "    --only-if 'balls %% take == 0'    a divisor of the pile");
            }
            return false;
        }
    } while (*at++ == ',');
    return true;
}

/* In a list such as 300,200,100, no fall is a sign of thousands. */
static bool falls_all_the_way(const char *text) {
    struct take_list list = {0};
    struct error ignored;
    bool falls = parse_items(&list, text, true, &ignored);
    for (size_t i = 1; falls && i < list.runs.count; i++) {
        falls = list.runs.items[i].last < list.runs.items[i - 1].first;
    }
    take_list_free(&list);
    return falls;
}

bool take_list_parse(struct take_list *list, const char *text, struct error *error) {
    char *const plain = memory_copy_text(text);
    text_narrow(plain, ",-{}");
    text_replace_pasted_signs(plain);
    blank_braces(plain);
    const bool ok = parse_items(list, plain, falls_all_the_way(plain), error);
    free(plain);
    return ok;
}

static bool has_take(const struct take_list *list, uint32_t take) {
    bool has = runs_have(&list->runs, take);
    for (size_t i = 0; !has && i < list->set_count; i++) {
        has = named_set_has(list->sets[i], take);
    }
    return has;
}

uint32_t take_list_first_missing(const struct take_list *list, const struct runs *takes) {
    for (size_t i = 0; i < takes->count; i++) {
        for (uint32_t take = takes->items[i].first; take <= takes->items[i].last; take++) {
            if (!has_take(list, take)) {
                return take;
            }
        }
    }
    return 0;
}

void take_list_print(struct sink *sink, const struct take_list *list) {
    for (size_t i = 0; i < list->runs.count; i++) {
        const struct take_run run = list->runs.items[i];
        sink_separate(sink, i, ",");
        sink_number(sink, run.first);
        if (run.last == NO_LAST_TAKE) {
            sink_char(sink, '-');
        } else if (run.last > run.first) {
            sink_char(sink, run.last == run.first + 1 ? ',' : '-');
            sink_number(sink, run.last);
        }
    }
    for (size_t i = 0; i < list->set_count; i++) {
        sink_separate(sink, i + list->runs.count, ",");
        sink_put(sink, set_names[list->sets[i].kind]);
        if (list->sets[i].kind == SET_POWERS) {
            sink_number(sink, list->sets[i].base);
        }
    }
}

void take_list_free(struct take_list *list) {
    runs_free(&list->runs);
    free(list->sets);
    *list = (struct take_list){0};
}

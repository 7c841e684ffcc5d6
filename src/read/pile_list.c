#include "read/pile_list.h"

#include <inttypes.h>
#include <string.h>

#include "base/number.h"
#include "base/util.h"
#include "read/csv/text.h"

enum { MAX_PILES = 1000000, MAX_LENGTH = 100 };

static bool parse(struct pile *pile, const char *text, struct error *error) {
    char balls[MAX_LENGTH + 1] = "";
    if (strlen(text) > MAX_LENGTH) {
        return FAIL(error, "'%s' is too long; write BALLS or BALLS:LIMIT",
                    error_excerpt(text).text);
    }
    const size_t length = strcspn(text, ":");
    memcpy(balls, text, length);
    pile->has_limit = text[length] == ':';
    if (!number_parse(balls, NUMBER_TYPED, NUMBER_MAX, &pile->balls, error)) {
        error_append(error, strchr(balls, ',') != NULL ? ", with spaces between piles" : "");
        return false;
    }
    if (pile->has_limit &&
        !number_parse(text + length + 1, NUMBER_TYPED, NUMBER_MAX, &pile->limit, error)) {
        error_prepend(error, "in BALLS:LIMIT, the limit ");
        return false;
    }
    return true;
}

bool pile_list_add(struct pile_list *piles, const char *text, struct error *error) {
    if (piles->count == MAX_PILES) {
        return FAIL(error, "there are more than 1,000,000 piles; give fewer");
    }
    struct pile pile = {0};
    if (!parse(&pile, text, error)) {
        error_prepend(error, "pile %zu: ", piles->count + 1);
        return false;
    }
    struct pile *const items =
        array_grow(piles->items, piles->count, &piles->capacity, sizeof pile);
    if (items == NULL) {
        return FAIL_MEMORY(error);
    }
    piles->items = items;
    piles->items[piles->count++] = pile;
    return true;
}

/* A word may go on in the next piece. One that is too long is ended early, and then refused. */
struct word {
    char text[MAX_LENGTH + 2];
    size_t length;
};

static bool add_character(struct pile_list *piles, struct word *word, char c, struct error *error) {
    if (!is_space(c)) {
        word->text[word->length++] = c;
    }
    if (word->length == 0 || (!is_space(c) && word->length <= MAX_LENGTH)) {
        return true;
    }
    word->text[word->length] = '\0';
    word->length = 0;
    return pile_list_add(piles, word->text, error);
}

bool pile_list_read(struct pile_list *piles, const struct input *input, struct error *error) {
    struct source source;
    if (!source_open(&source, input->file, error)) {
        error_prepend(error, "%s: ", input->name);
        return false;
    }
    struct word word = {0};
    struct piece piece = {.length = 1};
    bool ok = true;
    while (ok && piece.length > 0) {
        ok = source_read(&source, &piece, error);
        for (size_t i = 0; ok && i < piece.length; i++) {
            ok = add_character(piles, &word, piece.bytes[i], error);
        }
    }
    if (!ok || !add_character(piles, &word, ' ', error)) {
        error_prepend(error, "%s:%" PRIu64 ": ", input->name, source.line);
        return false;
    }
    return true;
}

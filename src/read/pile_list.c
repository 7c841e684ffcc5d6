#include "read/pile_list.h"

#include <inttypes.h>

#include "base/memory.h"
#include "base/number.h"
#include "read/csv/text.h"

enum { MAX_PILES = 1000000 };

static bool parse(struct pile *pile, const char *text, struct error *error) {
    const size_t length = strcspn(text, ":");
    if (!number_parse_start(text, length, NUMBER_TYPED, NUMBER_MAX, &pile->balls, error)) {
        if (strcspn(text, ",") < length) {
            error_append(error, ", with spaces between piles");
        }
        return false;
    }
    pile->has_limit = text[length] == ':';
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
    if (piles->count == 0) {
        piles->first = error_excerpt(text);
    }
    piles->items = memory_grow(piles->items, piles->count, &piles->capacity, sizeof pile);
    piles->items[piles->count++] = pile;
    return true;
}

bool pile_list_admit(const struct pile_list *piles, struct error *error) {
    const char *const text = piles->first.text;
    if (piles->count == 0) {
        return FAIL(error, "there is no pile; give one or more, as in: balltab sum --rule 3 5 7");
    }
    if (piles->count > 1 || strchr(text, ',') == NULL || strstr(text, ",0") != NULL) {
        return true;
    }
    struct sink joined = {0};
    struct sink parted = {0};
    for (const char *at = text; *at != '\0'; at++) {
        sink_write(&joined, at, *at != ',');
        sink_write(&parted, *at != ',' ? at : " ", 1);
    }
    error_set(error, "'%s' could be one pile or several; write %s for one, or %s for several", text,
              sink_text(&joined), sink_text(&parted));
    sink_free(&joined);
    sink_free(&parted);
    return false;
}

static bool add_line(struct pile_list *piles, const char *line, struct error *error) {
    static const char spaces[] = " \t\n\v\f";
    for (const char *at = line + strspn(line, spaces); *at != '\0'; at += strspn(at, spaces)) {
        const size_t length = strcspn(at, spaces);
        char *const word = memory_copy_start(at, length);
        const bool ok = pile_list_add(piles, word, error);
        free(word);
        if (!ok) {
            return false;
        }
        at += length;
    }
    return true;
}

bool pile_list_read(struct pile_list *piles, const struct input *input, struct error *error) {
    struct text_file text;
    bool ok = text_file_open(&text, input->file, error);
    for (struct line line = {.length = 1}; ok && line.length > 0;) {
        ok = text_file_next_line(&text, &line, error) && add_line(piles, line.bytes, error);
    }
    if (!ok && text.line > 0) {
        error_prepend(error, "%s:%" PRIu64 ": ", input->name, text.line);
    } else if (!ok) {
        error_prepend(error, "%s: ", input->name);
    }
    text_file_free(&text);
    return ok;
}

#include "write/header/contents.h"

#include <ctype.h>
#include <string.h>

#include "base/number.h"
#include "write/header/layout.h"
#include "write/prefix.h"

enum { MAX_COMPARED_RUNS = 4 };

const struct lookup_words lookup_words[LOOKUP_COUNT] = {
    [LOOKUP_SMALLEST] = {"smallest", "balls", "The smallest winning take of each pile; 0 if none",
                         "The smallest winning take"},
    [LOOKUP_ALLOWED] = {"allowed", "take", "Whether each take is allowed",
                        "Whether the take is allowed"},
    [LOOKUP_LIMIT] = {"limit", "take", "The limit that each take gives the opponent",
                      "The limit that the take gives"},
    [LOOKUP_GRID] = {"grid", "index",
                     "A row for each pile and a bit for each limit from 0, lowest first: 1 if the "
                     "mover wins",
                     NULL},
    [LOOKUP_TERMS] = {"terms", "at", "The terms of the game's pattern, in rising order", NULL},
    [LOOKUP_GRUNDY] = {"grundy", "balls", "The Grundy value of each pile", "The Grundy value"},
    [LOOKUP_TURNS] = {"turns", "balls", "The moves left from each pile under best play",
                      "The moves left"},
};

bool contents_lists_takes(const struct request *request) {
    const struct takes *const takes = &request->game->takes;
    return takes->set_count > 0 || takes->runs.count > MAX_COMPARED_RUNS;
}

uint32_t contents_last_take(const struct request *request) {
    const struct takes *const takes = &request->game->takes;
    const bool ends_open = takes->set_count == 0 && takes_largest(takes) == NO_LAST_TAKE;
    return min_u32(ends_open ? takes->runs.items[takes->runs.count - 1].first
                             : takes_largest(takes),
                   request->balls);
}

static bool add(struct contents *contents, enum lookup_kind kind, const struct storage *storage,
                const uint32_t *values, uint32_t count, const struct progress *progress,
                struct error *error) {
    struct lookup *const lookup = &contents->lookups[kind];
    lookup->storage = storage;
    lookup->count = count;
    if (!storage->store(lookup, values, count, progress, error)) {
        return false;
    }
    contents->bytes += chain_bytes(&lookup->chain);
    return true;
}

bool contents_adopt(struct contents *contents, enum lookup_kind kind, const struct storage *storage,
                    uint32_t *values, uint32_t count, const struct progress *progress,
                    struct error *error) {
    contents->lookups[kind].owned = values;
    return values != NULL ? add(contents, kind, storage, values, count, progress, error)
                          : FAIL_MEMORY(error);
}

static bool add_by_take(struct contents *contents, enum lookup_kind kind,
                        const struct storage *storage, const struct progress *progress,
                        struct error *error) {
    const struct request *const request = contents->request;
    const struct takes *const takes = &request->game->takes;
    const uint32_t count = contents_last_take(request) + 1;
    uint32_t *const values = calloc(count, sizeof *values);
    for (size_t i = 0; values != NULL && i < takes->runs.count; i++) {
        const struct take_run run = takes->runs.items[i];
        for (uint32_t take = run.first; take <= run.last && take < count; take++) {
            values[take] =
                kind == LOOKUP_ALLOWED ? 1 : game_next_limit(request->game, take, request->balls);
        }
    }
    return contents_adopt(contents, kind, storage, values, count, progress, error);
}

bool contents_add_by_take(struct contents *contents, const struct storage *storage,
                          const struct progress *progress, struct error *error) {
    const struct request *const request = contents->request;
    return (!contents_lists_takes(request) ||
            add_by_take(contents, LOOKUP_ALLOWED, storage, progress, error)) &&
           (request->game->rule.kind != RULE_LISTED ||
            add_by_take(contents, LOOKUP_LIMIT, storage, progress, error));
}

static bool add_extra(struct contents *contents, enum value value, const struct progress *progress,
                      struct error *error) {
    const struct request *const request = contents->request;
    if (!request->with[value]) {
        return true;
    }
    uint32_t *const values = calloc((size_t)request->balls + 1, sizeof *values);
    for (uint32_t balls = 0; values != NULL && balls <= request->balls; balls++) {
        values[balls] = answers_extra(contents->answers, value, balls);
    }
    return contents_adopt(contents, value == VALUE_GRUNDY ? LOOKUP_GRUNDY : LOOKUP_TURNS,
                          request->layout == &flat_layout ? &flat_storage : &packed_storage, values,
                          request->balls + 1, progress, error);
}

bool contents_add_table(struct contents *contents, const struct storage *storage,
                        const struct progress *progress, struct error *error) {
    return add(contents, LOOKUP_SMALLEST, storage, table_smallest_takes(contents->answers->table),
               contents->request->balls + 1, progress, error) &&
           contents_add_by_take(contents, storage, progress, error) &&
           add_extra(contents, VALUE_GRUNDY, progress, error) &&
           add_extra(contents, VALUE_TURNS, progress, error);
}

static bool make_names(struct contents *contents) {
    struct sink prefix = {0};
    prefix_print(&prefix, contents->request);
    contents->prefix = strdup(sink_text(&prefix));
    contents->macro_prefix = strdup(sink_text(&prefix));
    for (char *at = contents->macro_prefix; at != NULL && *at != '\0'; at++) {
        *at = (char)toupper((unsigned char)*at);
    }
    return sink_free(&prefix) && contents->prefix != NULL && contents->macro_prefix != NULL;
}

bool contents_make(struct contents *contents, const struct answers *answers,
                   const struct progress *progress, struct error *error) {
    const struct request *const request = answers->request;
    *contents = (struct contents){.request = request, .answers = answers};
    if (!make_names(contents)) {
        return FAIL_MEMORY(error);
    }
    return request->layout->fill(contents, progress, error) &&
           (contents->bytes <= MAX_DATA_BYTES ||
            FAIL(
                error,
                "the %s layout needs %s bytes of data, past the limit of 16 MiB; use fewer --balls",
                request->layout->name, number_grouped(contents->bytes).text));
}

void contents_drop_zeros(struct contents *contents) {
    for (struct lookup *lookup = contents->lookups; lookup < contents->lookups + LOOKUP_COUNT;
         lookup++) {
        if (lookup->storage == &packed_storage) {
            contents->bytes -= chain_bytes(&lookup->chain);
            chain_drop_zeros(&lookup->chain);
            contents->bytes += chain_bytes(&lookup->chain);
        }
    }
}

void contents_free(struct contents *contents) {
    for (enum lookup_kind kind = 0; kind < LOOKUP_COUNT; kind++) {
        chain_free(&contents->lookups[kind].chain);
        free(contents->lookups[kind].owned);
    }
    free(contents->prefix);
    free(contents->macro_prefix);
}

#include "write/header/contents.h"

#include <ctype.h>

#include "base/number.h"
#include "write/header/layout.h"
#include "write/prefix.h"
#include "write/recipe.h"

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
    [LOOKUP_FIRST] = {"first", "balls", "The smallest take that each pile allows; 0 if none",
                      "The smallest take that is allowed"},
};

bool contents_lists_takes(const struct request *request) {
    const struct takes *const takes = &request->game->takes;
    return takes_have_named_set(takes) || takes_sizes(takes)->count > MAX_COMPARED_RUNS;
}

uint32_t contents_last_take(const struct request *request) {
    const struct runs *const sizes = takes_sizes(&request->game->takes);
    if (takes_have_named_set(&request->game->takes)) {
        return request->balls;
    }
    const struct take_run last = sizes->items[sizes->count - 1];
    return min_u32(last.last == NO_LAST_TAKE ? last.first : last.last, request->balls);
}

static void add(struct contents *contents, enum lookup_kind kind, const struct storage *storage,
                const uint32_t *values, uint32_t count) {
    struct lookup *const lookup = &contents->lookups[kind];
    lookup->storage = storage;
    lookup->count = count;
    lookup->chain = storage->store(values, count, contents->progress);
    contents->bytes += chain_bytes(&lookup->chain);
}

void contents_adopt(struct contents *contents, enum lookup_kind kind, const struct storage *storage,
                    uint32_t *values, uint32_t count) {
    contents->lookups[kind].owned = values;
    add(contents, kind, storage, values, count);
}

static void add_by_take(struct contents *contents, enum lookup_kind kind,
                        const struct storage *storage) {
    const struct request *const request = contents->request;
    const struct runs *const sizes = takes_sizes(&request->game->takes);
    const uint32_t count = contents_last_take(request) + 1;
    uint32_t *const values = memory_zeroed(count, sizeof *values);
    for (size_t i = 0; i < sizes->count; i++) {
        const struct take_run run = sizes->items[i];
        for (uint32_t take = run.first; take <= run.last && take < count; take++) {
            values[take] =
                kind == LOOKUP_ALLOWED ? 1 : game_next_limit(request->game, take, request->balls);
        }
    }
    contents_adopt(contents, kind, storage, values, count);
}

void contents_add_by_take(struct contents *contents, const struct storage *storage) {
    if (contents_lists_takes(contents->request)) {
        add_by_take(contents, LOOKUP_ALLOWED, storage);
    }
    if (contents->request->game->rule.kind == RULE_LISTED) {
        add_by_take(contents, LOOKUP_LIMIT, storage);
    }
}

static void add_extra(struct contents *contents, enum value value, enum lookup_kind kind) {
    const struct request *const request = contents->request;
    if (!request->with[value]) {
        return;
    }
    uint32_t *const values = memory_zeroed((size_t)request->balls + 1, sizeof *values);
    for (uint32_t balls = 0; balls <= request->balls; balls++) {
        values[balls] = solution_extra(contents->solution, value, balls);
    }
    contents_adopt(contents, kind,
                   request->layout == &flat_layout ? &flat_storage : &packed_storage, values,
                   request->balls + 1);
}

/* In most games, all piles from some pile on have the same smallest take. That needs no array. */
static void add_first_takes(struct contents *contents, const struct storage *storage) {
    const uint32_t last = contents->request->balls;
    uint32_t *const values = memory_zeroed((size_t)last + 1, sizeof *values);
    struct pace pace = {contents->progress, "listing", last, 0};
    bool varies = false;
    for (uint32_t balls = 1; balls <= last; balls++) {
        values[balls] = table_first_take(contents->solution->table, balls);
        varies |= values[balls - 1] != 0 && values[balls] != values[balls - 1];
        if (values[balls - 1] == 0) {
            contents->first_take = values[balls];
            contents->first_movable = balls;
        }
        pace_count(&pace, values[balls] != 0 ? values[balls] : balls, balls);
    }
    progress_report(contents->progress, "listing", last, last);
    if (varies) {
        contents_adopt(contents, LOOKUP_FIRST, storage, values, last + 1);
    } else {
        free(values);
    }
}

void contents_add_table(struct contents *contents, const struct storage *storage) {
    add(contents, LOOKUP_SMALLEST, storage, table_smallest_takes(contents->solution->table),
        contents->request->balls + 1);
    contents_add_by_take(contents, storage);
    if (takes_condition(&contents->request->game->takes) != NULL) {
        add_first_takes(contents, storage);
    }
    add_extra(contents, VALUE_GRUNDY, LOOKUP_GRUNDY);
    add_extra(contents, VALUE_TURNS, LOOKUP_TURNS);
}

bool contents_make(struct contents *contents, const struct header_solution *solution,
                   const struct progress *progress, struct error *error) {
    const struct request *const request = solution->request;
    *contents = (struct contents){.request = request,
                                  .solution = solution,
                                  .progress = progress,
                                  .first_movable = 1,
                                  .prefix = prefix_make(request),
                                  .macro_prefix = prefix_make(request)};
    for (char *at = contents->macro_prefix; *at != '\0'; at++) {
        *at = (char)toupper((unsigned char)*at);
    }
    if (takes_condition(&request->game->takes) == NULL) {
        contents->first_take = takes_first(&request->game->takes, request->balls);
    }
    request->layout->fill(contents);
    return contents->bytes <= MAX_DATA_BYTES ||
           FAIL(error,
                "the %s layout needs %s bytes of data, past the limit of 16 MiB; use fewer --balls",
                request->layout->name, number_grouped(contents->bytes).text);
}

void contents_free(struct contents *contents) {
    for (enum lookup_kind kind = 0; kind < LOOKUP_COUNT; kind++) {
        chain_free(&contents->lookups[kind].chain);
        free(contents->lookups[kind].owned);
    }
    free(contents->prefix);
    free(contents->macro_prefix);
}

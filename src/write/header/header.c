/* A header is made in three steps: its answers (solution.c), the arrays that hold them (contents.c
 * and the layout), and the text (text.c). Its last line has a hash of the first step and a hash of
 * the last, so a check needs only the first, and a later release may change the other two. */
#include "write/header/header.h"

#include <inttypes.h>

#include "base/hash.h"
#include "base/number.h"
#include "read/header_file.h"
#include "write/header/layout.h"
#include "write/header/text.h"
#include "write/prefix.h"
#include "write/recipe.h"

bool header_admit(const struct request *request, struct error *error) {
    if (request->balls > request_largest_number(request)) {
        return FAIL(error, "%s balls do not fit --type uint%u_t; use at most %s, or a wider type",
                    number_grouped(request->balls).text, request->type_bits,
                    number_grouped(request_largest_number(request)).text);
    }
    return (request->prefix == NULL || prefix_admit(request->prefix, error)) &&
           solution_admit(request, error) &&
           (request->layout->admit == NULL || request->layout->admit(request, error));
}

/* Text on its way to `sink`, and the hash of all that has passed. */
struct seal {
    struct sink *sink;
    uint64_t hash;
};

static int pass_on(void *context, const char *bytes, size_t length) {
    struct seal *const seal = context;
    hash_bytes(&seal->hash, bytes, length);
    sink_write(seal->sink, bytes, length);
    return seal->sink->failure;
}

static void print_sealed(struct sink *sink, const struct contents *contents) {
    struct seal seal = {sink, HASH_START};
    struct sink text = {.drain = pass_on, .context = &seal};
    text_print(&text, contents);
    sink_format(&text, SEAL_START "%016" PRIx64 SEAL_MIDDLE, contents->meaning);
    sink_flush(&text);
    sink_free(&text);
    sink_format(sink, "%016" PRIx64 SEAL_END, seal.hash);
}

/* A data symbol ends in this, so it changes with the meaning and with every byte of the data. */
static uint64_t find_id(const struct contents *contents) {
    uint64_t hash = contents->meaning;
    for (enum lookup_kind kind = 0; kind < LOOKUP_COUNT; kind++) {
        const struct chain *const chain = &contents->lookups[kind].chain;
        for (const struct stage *stage = chain->stages; stage < chain->stages + chain->stage_count;
             stage++) {
            const uint32_t shape[] = {stage->count, stage->bits, stage->shift, stage->span,
                                      stage->stride};
            for (size_t i = 0; i < COUNT_OF(shape) + stage->count; i++) {
                hash_number(&hash,
                            i < COUNT_OF(shape) ? shape[i] : stage->entries[i - COUNT_OF(shape)]);
            }
        }
    }
    return hash;
}

bool header_write(struct sink *sink, const struct request *request, const struct cells *cells,
                  const struct progress *progress, struct error *error) {
    struct header_solution solution;
    struct contents contents = {0};
    const bool ok = solution_make(&solution, request, cells->table, progress, error) &&
                    contents_make(&contents, &solution, progress, error);
    if (ok) {
        contents.meaning = solution_meaning(&solution, contents.prefix);
        contents.id = find_id(&contents);
        print_sealed(sink, &contents);
    }
    contents_free(&contents);
    solution_free(&solution);
    return ok;
}

bool header_find_meaning(uint64_t *meaning, const struct request *request,
                         const struct cells *cells, const struct progress *progress,
                         struct error *error) {
    struct header_solution solution;
    char *const prefix = prefix_make(request);
    const bool ok = solution_make(&solution, request, cells->table, progress, error);
    *meaning = ok ? solution_meaning(&solution, prefix) : 0;
    solution_free(&solution);
    free(prefix);
    return ok;
}

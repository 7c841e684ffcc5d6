/* Prints the part of a header that tells whether a take is among the allowed sizes. */
#include "write/header/text.h"

#include "write/header/template.h"

static void print_comparison(struct sink *sink, const struct contents *contents, const char *text,
                             uint32_t take) {
    sink_put(sink, text);
    template_print_constant(sink, contents, take);
}

static void print_run(struct sink *sink, const struct contents *contents, struct take_run run,
                      bool is_alone) {
    const bool has_top = run.first < run.last && run.last < contents->request->balls;
    sink_parenthesis(sink, has_top && !is_alone, '(');
    print_comparison(sink, contents, run.first == run.last ? "take == " : "take >= ", run.first);
    if (has_top) {
        print_comparison(sink, contents, " && take <= ", run.last);
    }
    sink_parenthesis(sink, has_top && !is_alone, ')');
}

void allowed_print(struct sink *sink, const struct contents *contents) {
    const struct request *const request = contents->request;
    const struct takes *const takes = &request->game->takes;
    if (contents_has(contents, LOOKUP_ALLOWED)) {
        const uint32_t last = contents_last_take(request);
        const bool goes_on = last < request->balls && takes_upper_bound(takes) == NO_LAST_TAKE;
        if (goes_on) {
            print_comparison(sink, contents, "(take > ", last);
            sink_put(sink, " || ");
        } else if (last < request->balls) {
            print_comparison(sink, contents, "take <= ", last);
            sink_put(sink, " && ");
        }
        template_print(sink, contents, "pfx_allowed_(take) != 0");
        sink_parenthesis(sink, goes_on, ')');
        return;
    }
    const size_t count = runs_up_to(takes_sizes(takes), request->balls);
    if (count == 0) {
        sink_put(sink, "take > balls");
    }
    sink_parenthesis(sink, count > 1, '(');
    for (size_t i = 0; i < count; i++) {
        sink_separate(sink, i, " ||\n                    ");
        print_run(sink, contents, takes_sizes(takes)->items[i], count == 1);
    }
    sink_parenthesis(sink, count > 1, ')');
}

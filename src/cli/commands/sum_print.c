/* The answer of `balltab sum`, as text and as JSON. */
#include <inttypes.h>

#include "base/number.h"
#include "cli/commands/sum.h"
#include "cli/list.h"
#include "words/words.h"

/* Prints one pile's winning moves, as JSON or as lines. Returns whether the list was cut short. */
static bool print_pile_moves(struct sink *sink, struct sum_query *sum, size_t i, bool is_json,
                             uint64_t *count) {
    const struct pile pile = sum->piles.items[i];
    const uint64_t wanted = sum_total_wanted(&sum->total, sum->values[i]);
    for (uint64_t take = 0; sink->failure == 0; ++*count) {
        take = grundy_pattern_next_take(&sum->grundy, pile.balls, pile_usable_limit(pile), wanted,
                                        take);
        if (take == 0 || *count == list_most(sum->largest_pile)) {
            return take != 0;
        }
        if (is_json) {
            sink_separate(sink, *count, ",");
            sink_format(sink, "{\"pile\":%zu,\"take\":%" PRIu64 "}", i + 1, take);
        } else {
            sink_format(sink, "\n  take %" PRIu64 " from pile %zu, leaving %" PRIu64, take, i + 1,
                        pile.balls - take);
        }
    }
    return false;
}

/* Prints the winning moves of all piles and counts them. Returns whether the list was cut short. */
static bool print_moves(struct sink *sink, struct sum_query *sum, bool is_json, uint64_t *count) {
    struct pace pace = {sum->progress, "listing", sum->piles.count, 0};
    bool is_cut = false;
    for (size_t i = 0; sum_total_wins(&sum->total) && !is_cut && i < sum->piles.count; i++) {
        is_cut = print_pile_moves(sink, sum, i, is_json, count);
        pace_count(&pace, STEPS_PER_PILE, i);
    }
    progress_report(sum->progress, "listing", pace.total, pace.total);
    return is_cut;
}

void sum_query_print_json(struct sink *sink, struct sum_query *sum) {
    sink_put(sink, "{\"piles\":[");
    for (size_t i = 0; i < sum->piles.count; i++) {
        sink_separate(sink, i, ",");
        sink_format(sink, "{\"balls\":%" PRIu64 ",\"limit\":%" PRIu64 ",\"grundy\":%" PRIu64 "}",
                    sum->piles.items[i].balls, sum->piles.items[i].limit, sum->values[i]);
    }
    sink_format(sink, "],\"grundy\":%" PRIu64 ",\"wins\":%s,\"winning_moves\":[",
                sum->total.xor_of_values, sum_total_wins(&sum->total) ? "true" : "false");
    uint64_t count = 0;
    if (print_moves(sink, sum, true, &count)) {
        sink_put(sink, "],\"more\":true}\n");
    } else {
        sink_put(sink, "]}\n");
    }
}

static int column_width(const char *label, uint64_t largest) {
    return (int)max_u32((uint32_t)strlen(label), number_digits(largest));
}

/* How many binary digits the values need, if they are few and small enough to be added by eye. It
 * is 0 if they are not, or if the digits would say nothing. */
static uint32_t count_binary_digits(const struct sum_query *sum) {
    enum { MOST_PILES = 8, MOST_DIGITS = 8 };
    uint64_t all = 0;
    for (size_t i = 0; i < sum->piles.count; i++) {
        all |= sum->values[i];
    }
    const uint32_t digits = all > 1 ? bits_highest(all) + 1 : 0;
    return sum->piles.count > 1 && sum->piles.count <= MOST_PILES && digits <= MOST_DIGITS ? digits
                                                                                           : 0;
}

/* Ends a row with its value, and with that in binary if there are digits. */
static void print_value(struct sink *sink, uint64_t value, uint32_t digits) {
    sink_format(sink, "  %12" PRIu64, value);
    for (int width = 3; digits-- > 0; width = 2) {
        sink_format(sink, "%*" PRIu64, width, (value >> digits) % 2);
    }
    sink_char(sink, '\n');
}

static void print_piles(struct sink *sink, const struct sum_query *sum, bool shows_limits) {
    const int widths[] = {column_width("pile", sum->piles.count),
                          column_width("balls", sum->largest_pile),
                          column_width("limit", sum->largest_limit)};
    const uint32_t digits = count_binary_digits(sum);
    sink_format(sink, "  %*s  %*s", widths[0], "pile", widths[1], "balls");
    if (shows_limits) {
        sink_format(sink, "  %*s", widths[2], "limit");
    }
    sink_put(sink, "  Grundy value");
    if (digits > 0) {
        sink_put(sink, "  in binary");
    }
    sink_char(sink, '\n');
    for (size_t i = 0; i < sum->piles.count; i++) {
        sink_format(sink, "  %*zu  %*" PRIu64, widths[0], i + 1, widths[1],
                    sum->piles.items[i].balls);
        if (shows_limits) {
            sink_format(sink, "  %*" PRIu64, widths[2], sum->piles.items[i].limit);
        }
        print_value(sink, sum->values[i], digits);
    }
    if (digits > 0) {
        sink_format(sink, "  %*s  %*s", widths[0], "XOR",
                    widths[1] + (shows_limits ? 2 + widths[2] : 0), "");
        print_value(sink, sum->total.xor_of_values, digits);
    }
}

void sum_query_print_text(struct sink *sink, struct sum_query *sum, uint32_t width) {
    const bool wins = sum_total_wins(&sum->total);
    const bool shows_limits = sum->game->has_limits || sum->has_given_limit;
    uint64_t count = 0;
    sink_format(sink, "The player to move %s.\nWinning moves:", wins ? "wins" : "loses");
    if (print_moves(sink, sum, false, &count)) {
        sink_put(sink, "\n  and more");
    } else if (count == 0 && wins) {
        sink_put(sink, " none is needed, since no pile has a legal take");
    } else if (count == 0) {
        sink_put(sink, " none");
    }
    sink_put(sink, "\n\n");
    print_piles(sink, sum, shows_limits);

    struct sink text = {0};
    sink_char(&text, '\n');
    rules_caution(&text, sum->game, sum->largest_pile);
    sum_explain(&text, &sum->total);
    if (shows_limits) {
        sink_put(&text, "A pile's limit is the most that may now be taken from it.");
        if (rule_reads_take(&sum->game->rule) || sum->has_given_limit) {
            sink_char(&text, ' ');
        }
        sum_explain_limits(&text, sum->game, sum->has_given_limit);
        sink_char(&text, '\n');
    }
    sink_char(&text, '\n');
    rules_describe(&text, sum->game, "", width);
    sink_put(&text, "Here a move takes from any one of the piles.");
    sink_wrap_and_free(sink, &text, "", width);
}

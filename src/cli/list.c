#include "cli/list.h"

#include "base/number.h"
#include "game/takes.h"

enum { MOST_PAST_A_TABLE = 1000 };

struct list list_start(struct sink *sink, const char *label, uint32_t width) {
    sink_format(sink, "%s:", label);
    return (struct list){sink, width, (uint32_t)strlen(label) + 1, 0};
}

static void start_item(struct list *list, uint32_t length) {
    length += 2; /* with its space and its comma */
    sink_separate(list->sink, list->count++, ",");
    if (list->column + length > list->width) {
        sink_put(list->sink, "\n ");
        list->column = 1;
    }
    sink_char(list->sink, ' ');
    list->column += length;
}

void list_add(struct list *list, uint64_t number) {
    start_item(list, number_digits(number));
    sink_number(list->sink, (int64_t)number);
}

void list_end(struct list *list, bool has_more) {
    static const char more[] = "and more";
    if (has_more) {
        start_item(list, sizeof more - 1);
        sink_put(list->sink, more);
    } else if (list->count == 0) {
        sink_put(list->sink, " none");
    }
    sink_char(list->sink, '\n');
}

void list_end_at_pile(struct list *list, uint64_t last) {
    if (list->count == 0) {
        sink_format(list->sink, " none up to pile %s", number_grouped(last).text);
    }
    sink_char(list->sink, '\n');
}

uint64_t list_most(uint64_t balls) {
    return balls > MAX_BALLS ? MOST_PAST_A_TABLE : UINT64_MAX;
}

#include "cli/list.h"

#include <string.h>

#include "base/number.h"

struct list list_start(struct sink *sink, const char *label, uint32_t width) {
    sink_format(sink, "%s:", label);
    return (struct list){sink, width, (uint32_t)strlen(label) + 1, true};
}

void list_add(struct list *list, uint32_t number) {
    const uint32_t length = number_digits(number) + 2; /* with its space and its comma */
    sink_put(list->sink, list->is_empty ? "" : ",");
    if (list->column + length > list->width) {
        sink_put(list->sink, "\n ");
        list->column = 1;
    }
    sink_char(list->sink, ' ');
    sink_number(list->sink, number);
    list->column += length;
    list->is_empty = false;
}

void list_end(const struct list *list) {
    sink_put(list->sink, list->is_empty ? " none\n" : "\n");
}

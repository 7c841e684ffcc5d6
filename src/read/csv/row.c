#include "read/csv/row.h"

#include <ctype.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"

void row_append(struct row *row, const char *text, size_t length) {
    row->fields = memory_grow(row->fields, row->width, &row->capacity, sizeof *row->fields);
    row->has_gap |= length > 0 && row->width > 1 && row->count < row->width;
    row->fields[row->width++] = (struct field){.start = row->text.length};
    sink_write(&row->text, text, length);
    sink_char(&row->text, '\0');
    row->count = length > 0 ? row->width : row->count;
}

void row_prepend_empty(struct row *row) {
    row_append(row, "", 0);
    const struct field empty = row->fields[row->width - 1];
    memmove(row->fields + 1, row->fields, (row->width - 1) * sizeof *row->fields);
    row->fields[0] = empty;
    row->count++;
}

struct field *row_make_room(struct row *row, size_t count) {
    row->fields = memory_grow(row->fields, row->width + count, &row->capacity, sizeof *row->fields);
    return row->fields + row->width;
}

struct row row_copy(const struct row *row) {
    struct row copy = *row;
    copy.text = (struct sink){0};
    copy.fields = NULL;
    copy.capacity = row->width;
    if (row->width > 0) {
        sink_write(&copy.text, row->text.bytes, row->text.length);
        copy.fields = memory_zeroed(row->width, sizeof *row->fields);
        memcpy(copy.fields, row->fields, row->width * sizeof *row->fields);
    }
    return copy;
}

struct row row_copy_visible(const struct row *row) {
    struct row copy = {0};
    for (size_t column = 0; column < row->count; column++) {
        struct sink visible = {0};
        for (const char *at = row_field(row, column); *at != '\0';) {
            const char *const seen = *at == ' ' ? at : text_skip_invisible(at);
            const size_t length = *seen != '\0' ? text_show(seen).bytes : 0;
            sink_write(&visible, seen, length);
            at = seen + length;
        }
        row_append(&copy, sink_text(&visible), visible.length);
        sink_free(&visible);
    }
    return copy;
}

void row_clear(struct row *row) {
    row->width = 0;
    row->count = 0;
    row->has_gap = false;
    row->has_hash = false;
    row->has_comment = false;
    row->has_ditto = false;
    row->flaw = NULL;
    row->text.length = 0;
}

void row_free(struct row *row) {
    sink_free(&row->text);
    free(row->fields);
    *row = (struct row){0};
}

size_t row_find_label(const struct row *row, const char *name, size_t start) {
    while (start < row->count && !label_is(row_field(row, start), name)) {
        start++;
    }
    return start;
}

size_t row_count_quotes(const struct row *row) {
    size_t quotes = 0;
    for (size_t column = 0; column < row->width; column++) {
        const bool is_quoted = row->fields[column].is_quoted;
        quotes += is_quoted ? 2 : 0;
        for (const char *at = row_field(row, column); (at = strchr(at, '"')) != NULL; at++) {
            quotes += is_quoted ? 2 : 1;
        }
    }
    return quotes;
}

bool row_is_mostly_numbers(const struct row *row) {
    size_t numbers = 0;
    for (size_t column = 0; column < row->count; column++) {
        numbers += field_is_plain_number(row_field(row, column));
    }
    return numbers >= 2 && 2 * numbers > row->count && strncmp(row_field(row, 0), "# ", 2) != 0;
}

const char *label_after(const char *label, const char *name) {
    label += strspn(label, "# ");
    for (; *name != '\0'; name++) {
        if (*name == '_') {
            label += strspn(label, "_ -.\n");
        } else if (tolower((unsigned char)*label++) != *name) {
            return NULL;
        }
    }
    return label;
}

bool label_is(const char *label, const char *name) {
    const char *const rest = label_after(label, name);
    return rest != NULL && *rest == '\0';
}

bool field_is_plain_number(const char *text) {
    const bool starts_right = is_digit(*text);
    while (is_digit(*text) || *text == '.') {
        text++;
    }
    return starts_right && *text == '\0';
}

bool field_is_number(const char *text) {
    uint64_t number = 0;
    struct error ignored;
    return field_is_plain_number(text) ||
           (is_digit(*text) && number_parse(text, NUMBER_SAVED, NUMBER_MAX, &number, &ignored));
}

bool field_looks_like_number(const char *text) {
    text += *text == '-' || *text == '+';
    const bool starts_right = is_digit(*text);
    while (*text != '\0' && (!is_letter(*text) || *text == 'e' || *text == 'E')) {
        text++;
    }
    return starts_right && *text == '\0';
}

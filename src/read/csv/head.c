#include "read/csv/head.h"

enum { MAX_HELD_BYTES = 64 * 1024 * 1024 };

bool head_open(struct head *head, FILE *file, struct error *error) {
    *head = (struct head){.next_line = 1, .is_holding = true};
    return text_file_open(&head->text, file, error);
}

void head_free(struct head *head) {
    text_file_free(&head->text);
    sink_free(&head->held);
    free(head->starts.items);
}

bool head_next_line(struct head *head, struct line *line, struct error *error) {
    if (head->next_line <= head->starts.count) {
        const char *const bytes = head_line(head, head->next_line++);
        *line = (struct line){bytes, strlen(bytes)};
        return true;
    }
    if (!text_file_next_line(&head->text, line, error)) {
        return false;
    }
    head->next_line += line->length > 0;
    if (head->is_holding && line->length > 0) {
        vector_add(&head->starts, (uint32_t)head->held.length);
        sink_write(&head->held, line->bytes, line->length + 1);
    }
    return true;
}

bool head_has_room(const struct head *head) {
    return head->next_line <= head->starts.count || head->held.length <= MAX_HELD_BYTES;
}

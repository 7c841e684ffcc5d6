/* Each stage of the reader alone: bytes to lines, and lines to labels. */
#include "read/csv/search.h"
#include "support/suite.h"

static FILE *file_of(const char *bytes, size_t length) {
    FILE *const file = tmpfile();
    ck_assert(file != NULL && fwrite(bytes, 1, length, file) == length &&
              fseek(file, 0, SEEK_SET) == 0);
    return file;
}

/* The padding moves a CRLF, and a character of two UTF-16 units, across the end of a block. */
START_TEST(lines_do_not_depend_on_where_a_block_ends) {
    static const char ending[] = "\r\0\n\0\x3D\xD8\x00\xDE\x11\xFF\r\0b\0";
    struct sink bytes = {0};
    sink_repeat(&bytes, "a", sizeof "a", (size_t)_i);
    sink_write(&bytes, ending, sizeof ending - 1);
    FILE *const file = file_of(bytes.bytes, bytes.length);
    struct text_file text;
    struct line line;
    struct error error;
    ck_assert(text_file_open(&text, file, &error) && text_file_next_line(&text, &line, &error));
    ck_assert_uint_eq(line.length, (size_t)_i + 1);
    static const char *const rest[] = {"\U0001F6001\n", "b\n", ""};
    for (size_t i = 0; i < COUNT_OF(rest); i++) {
        ck_assert(text_file_next_line(&text, &line, &error));
        ck_assert_str_eq(line.bytes, rest[i]);
    }
    text_file_free(&text);
    ck_assert(fclose(file) == 0);
    sink_free(&bytes);
}
END_TEST

/* A kind of file whose labels are any row with an "x". Beside a "maybe", they could be a title. */
static enum likeness judge(const struct row *row, const char **lack) {
    if (row_find_label(row, "y", 0) < row->count) {
        *lack = "y is not x";
    }
    if (row_find_label(row, "x", 0) == row->count) {
        return NOT_LABELS;
    }
    return row_find_label(row, "maybe", 0) < row->count ? MAYBE_LABELS : SURELY_LABELS;
}

static void mark_data(const struct row *labels, bool *is_data) {
    is_data[row_find_label(labels, "x", 0)] = true;
}

/* The line is that of the labels, or 0 if they are implied. With no delimiter, it is that of the
 * refusal. */
static const struct {
    const char *content;
    char delimiter;
    uint64_t line;
} heads[] = {
    {"x\n1\n", ',', 1},
    {"x\n1 a\n", ',', 1},
    {"x\nword\nx,n\n1,2\n", ',', 1},
    {"x\nn,x\n1,2\n", ',', 2},
    {"x\nn;x\n1;2\n", ';', 2},
    {"x,maybe\nword\nn,x\n1,2\n", ',', 3},
    {"x,maybe\nword,a\nx,maybe\n1,2\n", ',', 1},
    {"x,maybe\n# n,x\n1,2\n", ',', 2},
    {"x,n\n# n,x\n1,2\n", ',', 1},
    {"x,n\n# x n\n1 2,a\n", ',', 1},
    {"x;n\n1;a,x\n2;b,5\n", ';', 1},
    {"an x title\nx,n\n1,a 5\n", ',', 2},
    {"an x title\n# x,n\n1,a 5\n", ',', 2},
    {"|x\nx,a|3\n", '|', 1},
    {"# x,n\nword\n1\n", ',', 0},
    {"an x title\n1\n", ',', 0},
    {"x n\nword a\n1\n", ' ', 1},
    {"sep=:\nn:x\n1:2\n", ':', 2},
    {"\n\n\n\n\nx n\n1 2\n", ' ', 6},
    {"x,n\n# n;x\n1,a;2\n", ',', 1},
    {"x,n\n# n;x\n,a;2\n1,b\n", ',', 1},
    {"x,n;x\n1,2;3\n", ',', 1},
    {"# x,n\n1\n", ',', 1},
    {"x\nx;n\n1;2\n", ';', 2},
    {"n,x\nx,maybe\n1,2\n", ',', 1},
    {"# x,n\n# n,x,maybe\n1,2\n", ',', 1},
    {"x,maybe\n# n;x\n1,a;2\n", ';', 2},
    {"x,maybe\n# an x\n1,a 2\n", ',', 1},
    {"x,n\nx,n,m\n1,2\n", ',', 1},
    {"y,a\nx n\nword a\nword\n", ' ', 2},
    {"x,maybe\nword\n", ',', 1},
    {"x n\n", ' ', 1},
    {"\"a\" b\nwords\n", '\0', 0},
    {"1,2\nx\n3\n", '\0', 1},
    {"y,a\ny,b\n1,2\ny,c\n", '\0', 2},
    {"words\n", '\0', 0},
};

START_TEST(the_search_picks_the_labels_by_the_rule) {
    static const struct file_kind kind = {
        .judge = judge,
        .mark_data = mark_data,
        .is_value = field_looks_like_number,
        .wanted = "x",
        .lone_label = "x",
    };
    FILE *const file = file_of(heads[_i].content, strlen(heads[_i].content));
    struct head head;
    struct attempt found;
    struct error error;
    uint64_t line = 0;
    ck_assert(head_open(&head, file, &error));
    const bool ok = search_labels(&found, &head, &kind, &line, &error);
    ck_assert_int_eq(ok ? found.delimiter.character : '\0', heads[_i].delimiter);
    ck_assert_uint_eq(ok ? found.labels.row.line : line, heads[_i].line);
    labels_free(&found.labels);
    head_free(&head);
    ck_assert_int_eq(fclose(file), 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, lines_do_not_depend_on_where_a_block_ends, TEXT_BLOCK_BYTES / 2 - 6,
                        TEXT_BLOCK_BYTES / 2 + 2);
    add_rows(tests, the_search_picks_the_labels_by_the_rule, heads);
}

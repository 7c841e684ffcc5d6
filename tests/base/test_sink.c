#include <errno.h>

#include "base/sink.h"
#include "support/suite.h"

START_TEST(gathers_text_in_memory) {
    struct sink sink = {0};
    ck_assert_str_eq(sink_text(&sink), "");
    sink_number(&sink, INT64_MIN);
    sink_format(&sink, " %s ", "and");
    sink_repeat(&sink, "ab", 2, 3);
    sink_number(&sink, 0);
    ck_assert_str_eq(sink_text(&sink), "-9223372036854775808 and ababab0");
    sink_free(&sink);
}
END_TEST

START_TEST(wraps_at_spaces_and_newlines) {
    struct sink sink = {0};
    struct sink words = {0};
    sink_put(&words, "one two three\nunbreakable-word x");
    sink_wrap_and_free(&sink, &words, "> ", 9);
    ck_assert_str_eq(sink_text(&sink), "> one two\n> three\n> unbreakable-word\n> x\n");
    sink_free(&sink);
}
END_TEST

static int copy(void *context, const char *bytes, size_t length) {
    sink_write(context, bytes, length);
    return 0;
}

START_TEST(drains_every_byte_in_order) {
    const size_t count = 500001;
    struct sink all = {0};
    struct sink sink = {.drain = copy, .context = &all};
    sink_repeat(&sink, "012", 3, count);
    sink_flush(&sink);
    ck_assert_uint_eq(all.length, 3 * count);
    for (size_t i = 0; i < all.length; i++) {
        assert_quickly(all.bytes[i] == "012"[i % 3], "byte %zu", i);
    }
    ck_assert_int_eq(sink.failure, 0);
    sink_free(&sink);
    sink_free(&all);
}
END_TEST

static int refuse(void *context, const char *bytes, size_t length) {
    (void)bytes;
    (void)length;
    ++*(uint32_t *)context;
    return ENOSPC;
}

START_TEST(keeps_its_first_failure) {
    uint32_t calls = 0;
    struct sink sink = {.drain = refuse, .context = &calls};
    sink_repeat(&sink, "x", 1, 3000000);
    sink_put(&sink, "more");
    sink_flush(&sink);
    ck_assert_uint_eq(calls, 1);
    ck_assert_int_eq(sink.failure, ENOSPC);
    sink_free(&sink);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, gathers_text_in_memory);
    tcase_add_test(tests, wraps_at_spaces_and_newlines);
    tcase_add_test(tests, drains_every_byte_in_order);
    tcase_add_test(tests, keeps_its_first_failure);
}

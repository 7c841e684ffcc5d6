/* Each test file is a program: it defines add_tests, and suite.c supplies main. */
#pragma once

#include <check.h>
#include <string.h>

#include "base/error.h"
#include "base/util.h"

void add_tests(TCase *tests);

/* Runs `test` once for each row of `rows`, with the row's index in `_i`. */
#define add_rows(tests, test, rows) tcase_add_loop_test(tests, test, 0, (int)COUNT_OF(rows))

#define assert_contains(text, part)                                                                \
    ck_assert_msg(strstr(text, part) != NULL, "'%s' lacks '%s'", text, part)

/* ck_assert_msg for inner loops: Check writes to a file on every assertion that it sees pass. */
#define assert_quickly(condition, ...) ((condition) ? (void)0 : ck_abort_msg(__VA_ARGS__))

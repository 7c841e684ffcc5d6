#include "support/suite.h"

int main(void) {
    TCase *const tests = tcase_create("all");
    tcase_set_timeout(tests, 120);
    add_tests(tests);
    Suite *const suite = suite_create("balltab");
    suite_add_tcase(suite, tests);

    SRunner *const runner = srunner_create(suite);
    srunner_set_tap(runner, "-");
    srunner_run_all(runner, CK_SILENT);
    const bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}

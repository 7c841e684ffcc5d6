#include "read/game_files.h"
#include "support/suite.h"

static bool read_bytes(struct game *game, const char *bytes, size_t length, struct error *error) {
    const struct input input = {.file = tmpfile(), .name = "rules.csv"};
    ck_assert(input.file != NULL && fwrite(bytes, 1, length, input.file) == length);
    ck_assert_int_eq(fseek(input.file, 0, SEEK_SET), 0);
    return input_close(&input, rule_file_read(game, &input, error), error);
}

/* Every good file here says that 1 gives 3 and that 2,000 gives 0. */
static void assert_clean(const char *bytes, size_t length) {
    static const struct listed_limit clean[] = {{1, 1, 3}, {2000, 2000, 0}};
    struct game game = {0};
    struct error error = {""};
    const bool ok = read_bytes(&game, bytes, length, &error);
    ck_assert_msg(ok, "%s", error.message);
    takes_settle(&game.takes);
    ck_assert(takes_fixed(&game.takes)->count == 2 && game.rule.list.count == 2 &&
              memcmp(game.rule.list.entries, clean, sizeof clean) == 0);
    game_free(&game);
}

static const char *const saved_forms[] = {
    "take,limit\n1,3\n2000,0\n",
    "take,limit\n2000,0\n1,3\n1,3",
    "\xEF\xBB\xBFtake,limit\r\n1,3\r\n2000,0\r\n\x1A",
    "take,limit\r1,3\r2000,0\r",
    "take;limit\n1;3,0\n2.000,00;0\n",
    "take\tlimit\n1\t3\n2 000\t0\n",
    "sep=|\ntake|limit\n1|3\n2000|0\n",
    "\"sep=;\"\r\ntake;limit\n1;3\n2000;0\n",
    "My rules, v2; final,,\n,,\ntake,limit,\n1,3,\n,,\n\n2000,0,\n,,\n",
    "R\xE8gles du jeu\ntake\n\"Best\" rules\n5\" balls\ntake,limit\n1,3\n2000,0\n",
    "\"Title\nof two lines\";\n\"take\";\"limit\"\n\"1\";\"3\"\n\"2000\";\"0\"\n",
    " Take , LIMIT \n 1 ,\t3\xC2\xA0\n\" 2000 \", 0\n",
    "note,limit,take\n\"a, \"\"b\"\"\nc\",3,1\n,0,2000\nonly a note,,\n",
    ",take,limit\n0,1,3.0\n1,\"2,000\",0.0\n",
    "take,limit\n1,3,a note with no label\n# a comment\ntake,limit\n2E+03,0\n",
    "# take,limit\n1.000000000000000000e+00,3\n2000,0\n",
};

START_TEST(reads_files_as_people_save_them) {
    assert_clean(saved_forms[_i], strlen(saved_forms[_i]));
}
END_TEST

static const struct {
    size_t unit_bytes;
    bool is_big_endian;
    bool has_mark;
} encodings[] = {{2, false, true}, {2, true, true},  {2, false, false},
                 {2, true, false}, {4, false, true}, {4, true, true}};

START_TEST(reads_wide_encodings) {
    static const uint32_t text[] =
        U"\uFEFFR\u00e8gles \u010a\r\ntake\tlimit\r\n1\t3\u00a0\r\n2\u202f000\t0\r\n";
    const size_t width = encodings[_i].unit_bytes;
    struct sink bytes = {0};
    for (size_t i = !encodings[_i].has_mark; text[i] != 0; i++) {
        for (size_t j = 0; j < width; j++) {
            sink_char(&bytes,
                      (char)(text[i] >> 8 * (encodings[_i].is_big_endian ? width - 1 - j : j)));
        }
    }
    assert_clean(bytes.bytes, bytes.length);

    struct game game = {0};
    struct error error;
    ck_assert(!read_bytes(&game, bytes.bytes, bytes.length - 1, &error));
    assert_contains(error.message, "half a character");
    sink_free(&bytes);
}
END_TEST

static const struct {
    const char *content;
    const char *message;
} faults[] = {
    {"", "rules.csv: the file is empty"},
    {"1,3\n2,4\n", "rules.csv: found no row of labels"},
    {"2;4;note\ntake;limit\n1;3\n", "rules.csv:1: this row of numbers is above the labels"},
    {"take,limit\n\n", "rules.csv:1: there are no rows"},
    {"Title\ntake,max\n1,3\n", "rules.csv:2: the column 'limit' is missing"},
    {"take,limit,Take\n1,3,2\n", "rules.csv:1: two columns are labelled 'take'"},
    {"take,limit\n1,3\n\n1,4\n", "rules.csv:4: take 1 has the limit 4 here, but 3 on line 2"},
    {"take,limit\r\n1,3\r\n2,2.5\r\n", "rules.csv:3: column 'limit': '2.5' is a fraction"},
    {"take,limit,note\n1,3,\"a\nb\"\n2,,\n", "rules.csv:4: column 'limit': the cell is empty"},
    {"take,limit\n1\n", "rules.csv:2: column 'limit': the cell is empty"},
    {"take,limit\n1.000,3\n", "rules.csv:2: column 'take': '1.000' could have decimals"},
    {"take;limit\n1;1,000\n", "'1,000' could have decimals"},
    {"take,limit\n1,000,3\n", "rules.csv:2: the number '3' has no label"},
    {"take,limit\n0,3\n", "takes start at 1"},
    {"take,limit\n1,-3\n", "is negative"},
    {"take,limit\n#N/A,3\n", "'#N/A' is not a number"},
    {"take,limit\n1,3\n2,\"4\n3,5\n", "rules.csv:3: a quote opens and never closes"},
    {"take,limit,note\n1,3,\"a\n2,4,\"b\"\n", "rules.csv:2: a quote is out of place"},
    {"\"take,limit\n1,3\n", "rules.csv:1: a quote opens and never closes"},
    {"PK\3\4", "save the sheet as CSV"},
};

START_TEST(names_the_line_and_the_cause) {
    struct game game = {0};
    struct error error;
    ck_assert(!read_bytes(&game, faults[_i].content, strlen(faults[_i].content), &error));
    assert_contains(error.message, faults[_i].message);
    game_free(&game);
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, reads_files_as_people_save_them, saved_forms);
    add_rows(tests, reads_wide_encodings, encodings);
    add_rows(tests, names_the_line_and_the_cause, faults);
}

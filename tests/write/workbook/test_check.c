/* Cuts that leave no trace in errno can only be caught by reading the workbook back. */
#include <zlib.h>

#include "support/suite.h"
#include "write/workbook/draft.h"

static void put_field(FILE *file, uint64_t value, size_t length) {
    for (size_t i = 0; i < length; i++) {
        ck_assert_int_ne(fputc(i < 8 ? (int)(value >> 8 * i & 0xFF) : 0, file), EOF);
    }
}

/* A zip archive with one member, whose text is a single deflate block without compression. */
static FILE *archive(const char *xml, uint32_t crc_error) {
    FILE *const file = tmpfile();
    ck_assert_ptr_nonnull(file);
    const size_t length = strlen(xml);
    put_field(file, 0x04034B50, 14);
    put_field(file, crc32(0, (const Bytef *)xml, (uInt)length) ^ crc_error, 16);
    put_field(file, 1, 1);
    put_field(file, length | ~length << 16, 4);
    ck_assert_int_ge(fputs(xml, file), 0);
    put_field(file, 0x02014B50, 46);
    put_field(file, 0x06054B50, 10);
    put_field(file, 1, 12);
    ck_assert_int_eq(fseek(file, 0, SEEK_SET), 0);
    return file;
}

static const struct {
    const char *xml;
    uint32_t crc_error;
    bool is_whole;
} sheets[] = {
    {"<?xml?><sheet><cols/><c r='A1'><v>1</v></c><c r='B1'/></sheet>", 0, true},
    {"<?xml?><sheet><cols/><c r='A1'><v>1</v></c><c r='B1'/></sheet>", 1, false},
    {"<sheet><c r='A1'><v>1</v></c></sheet>", 0, false},
    {"<sheet><c r='A1'/><c r='B1'><v>1</sheet>", 0, false},
    {"<sheet><c r='A1'/><c r='B1'/></she", 0, false},
    {"<sheet><c r='A1'/><c r='B</c></sheet>", 0, false},
    {"", 0, false},
};

START_TEST(tells_whole_sheets_from_cut_ones) {
    FILE *const file = archive(sheets[_i].xml, sheets[_i].crc_error);
    ck_assert_int_eq(workbook_is_whole(file, 2), sheets[_i].is_whole);
    ck_assert_int_eq(fclose(file), 0);
}
END_TEST

START_TEST(refuses_an_archive_cut_anywhere) {
    FILE *const file = archive(sheets[0].xml, 0);
    char bytes[256];
    for (size_t length = fread(bytes, 1, sizeof bytes, file) - 1; length > 0; length--) {
        FILE *const cut = fmemopen(bytes, length, "r");
        ck_assert(cut != NULL && !workbook_is_whole(cut, 2) && fclose(cut) == 0);
    }
    ck_assert_int_eq(fclose(file), 0);
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, tells_whole_sheets_from_cut_ones, sheets);
    tcase_add_test(tests, refuses_an_archive_cut_anywhere);
}

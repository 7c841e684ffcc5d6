#include "write/format.h"

#include <strings.h>

#include "io/path.h"
#include "write/header/header.h"
#include "write/header/layout.h"
#include "write/writers.h"

const char *const shape_names[SHAPE_COUNT] = {"grid", "long", "summary", "piles"};

bool shape_admits(enum shape shape, enum value value, struct error *error) {
    return shape != SHAPE_PILES || value != VALUE_TAKE ||
           FAIL(error, "--value take has a cell for each take, not one for each pile; choose "
                       "another value, or --shape grid");
}

enum {
    TABLE = HAS_SHAPE | HAS_VALUE | HAS_COLUMNS,
    TEXT_TABLE = TABLE | HAS_LIST_SHAPES | IS_CHECKABLE | IS_TEXT
};

const struct format formats[FORMAT_COUNT] = {
    {"csv", {".csv"}, TEXT_TABLE | HAS_DELIMITER, delimited_admit, delimited_write},
    {"tsv", {".tsv"}, TEXT_TABLE, delimited_admit, delimited_write},
    {"header",
     {".h", ".hpp"},
     HAS_HEADER_OPTIONS | IS_CHECKABLE | IS_TEXT,
     header_admit,
     header_write},
    {"xlsx",
     {".xlsx"},
     TABLE | HAS_COLUMNS_OF_PILES | STATES_PATTERN,
     workbook_admit,
     workbook_write},
    {"svg",
     {".svg"},
     TABLE | HAS_COLUMNS_OF_PILES | IS_TEXT | STATES_PATTERN | SHOWS_PLAIN_BY_PILE,
     picture_admit,
     picture_write},
};

const struct format *format_of_path(const char *path) {
    for (size_t i = 0; i < FORMAT_COUNT; i++) {
        for (size_t j = 0; j < COUNT_OF(formats[i].suffixes); j++) {
            const char *const suffix = formats[i].suffixes[j];
            if (suffix != NULL && strcasecmp(path_suffix(path), suffix) == 0) {
                return &formats[i];
            }
        }
    }
    return NULL;
}

uint32_t request_traits(const struct request *request) {
    const uint32_t traits = request->format->traits;
    if (request->shape == SHAPE_SUMMARY && (traits & HAS_LIST_SHAPES) != 0) {
        return traits & ~(uint32_t)(HAS_VALUE | HAS_COLUMNS);
    }
    const bool has_no_columns =
        request->shape == SHAPE_PILES && (traits & HAS_COLUMNS_OF_PILES) == 0;
    return has_no_columns ? traits & ~(uint32_t)HAS_COLUMNS : traits;
}

bool request_needs_table(const struct request *request) {
    return (request->format->traits & HAS_HEADER_OPTIONS) == 0 ||
           request->layout != &pattern_layout;
}

bool request_is_by_pile_by_default(const struct request *request) {
    return (request->format->traits & SHOWS_PLAIN_BY_PILE) != 0 && game_is_plain(request->game) &&
           request->value != VALUE_TAKE;
}

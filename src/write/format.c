#include "write/format.h"

#include <strings.h>

#include "base/util.h"
#include "io/path.h"
#include "write/delimited.h"
#include "write/header/header.h"
#include "write/picture/picture.h"
#include "write/workbook/workbook.h"

const char *const shape_names[SHAPE_COUNT] = {"grid", "long", "summary"};

enum { TEXT_TABLE = HAS_SHAPE | HAS_VALUE | IS_CHECKABLE | IS_TEXT };

const struct format formats[FORMAT_COUNT] = {
    {"csv", {".csv"}, TEXT_TABLE | HAS_DELIMITER, delimited_admit, delimited_write_csv},
    {"tsv", {".tsv"}, TEXT_TABLE, delimited_admit, delimited_write_tsv},
    {"header",
     {".h", ".hpp"},
     HAS_HEADER_OPTIONS | IS_CHECKABLE | IS_TEXT,
     header_admit,
     header_write},
    {"xlsx", {".xlsx"}, HAS_VALUE, workbook_admit, workbook_write},
    {"svg", {".svg"}, HAS_VALUE | IS_TEXT, picture_admit, picture_write},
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
    const bool is_summary = (traits & HAS_SHAPE) != 0 && request->shape == SHAPE_SUMMARY;
    return is_summary ? traits & ~(uint32_t)HAS_VALUE : traits;
}

#include "write/format.h"

#include <strings.h>

#include "base/path.h"
#include "base/util.h"
#include "write/delimited.h"
#include "write/header.h"
#include "write/picture.h"
#include "write/workbook.h"

const char *const shape_names[SHAPE_COUNT] = {"grid", "long", "summary"};
const char *const layout_names[LAYOUT_COUNT] = {"flat", "packed", "grid"};

enum { TEXT_TABLE = CAN_SHAPE | CAN_CELLS | CAN_CHECK | CAN_TERMINAL };

const struct format formats[FORMAT_COUNT] = {
    {"csv", {".csv"}, TEXT_TABLE | CAN_DELIMIT, delimited_admit, delimited_write_csv},
    {"tsv", {".tsv"}, TEXT_TABLE, delimited_admit, delimited_write_tsv},
    {"header", {".h", ".hpp"}, CAN_CODE | CAN_CHECK | CAN_TERMINAL, header_admit, header_write},
    {"xlsx", {".xlsx"}, CAN_CELLS, workbook_admit, workbook_write},
    {"svg", {".svg"}, CAN_CELLS | CAN_TERMINAL, picture_admit, picture_write},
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

uint32_t request_abilities(const struct request *request) {
    const uint32_t abilities = request->format->abilities;
    const bool is_summary = (abilities & CAN_SHAPE) != 0 && request->shape == SHAPE_SUMMARY;
    return is_summary ? abilities & ~(uint32_t)CAN_CELLS : abilities;
}

/* Stands in for the workbook writer in a build without libxlsxwriter, and refuses. */
#include "write/writers.h"

bool workbook_admit(const struct request *request, struct error *error) {
    (void)request;
    return FAIL(error, "this balltab was built without libxlsxwriter, so it writes no workbooks; "
                       "install libxlsxwriter-dev and build it with -Dxlsx=enabled, or write CSV");
}

bool workbook_write(struct sink *sink, const struct request *request, const struct cells *cells,
                    const struct progress *progress, struct error *error) {
    (void)sink;
    (void)cells;
    (void)progress;
    return workbook_admit(request, error);
}

#include "read/table_file.h"
#include "fuzz.h"

static bool hear_claim(void *context, const struct claim *claim, struct error *error) {
    (void)error;
    require(claim->balls <= MAX_BALLS && claim->row >= 2);
    require(claim->summary < SUMMARY_COLUMNS || claim->value <= 1);
    *(bool *)context = true;
    return true;
}

static void hear_unread_column(void *context, const char *label) {
    (void)context;
    require(strlen(error_excerpt(label).text) <= strlen(label) + strlen("..."));
}

static bool read_table(const struct input *input, struct error *error) {
    bool has_claims = false;
    const struct table_listener listener = {hear_claim, hear_unread_column, &has_claims};
    const bool ok = table_file_read(input, &listener, NULL, error);
    require(!ok || has_claims);
    return ok;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_file(data, size, read_table);
    return 0;
}

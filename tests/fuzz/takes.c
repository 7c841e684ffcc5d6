#include "game/takes.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *const text = fuzz_text(data, size);
    struct takes takes = {0};
    struct takes again = {0};
    struct sink printed = {0};
    struct error error;
    if (takes_parse(&takes, text, &error)) {
        require(takes_smallest(&takes) >= 1 && takes_largest(&takes) <= MAX_BALLS);
        takes_print(&printed, &takes, ",", SIZE_MAX);
        require(takes_parse(&again, sink_text(&printed), &error) && again.count == takes.count);
        require(memcmp(takes.ranges, again.ranges, takes.count * sizeof *takes.ranges) == 0);
    }
    sink_free(&printed);
    takes_free(&again);
    takes_free(&takes);
    free(text);
    return 0;
}

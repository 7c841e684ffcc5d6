#include "fuzz.h"
#include "game/take_list.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *const text = fuzz_text(data, size);
    struct takes takes = {0};
    struct takes again = {0};
    struct sink printed = {0};
    struct error error;
    if (take_list_parse(&takes, text, &error)) {
        require(takes_smallest(&takes) >= 1 && takes_largest(&takes) <= MAX_BALLS);
        take_list_print(&printed, &takes, ",", SIZE_MAX);
        require(take_list_parse(&again, sink_text(&printed), &error) && again.count == takes.count);
        require(memcmp(takes.runs, again.runs, takes.count * sizeof *takes.runs) == 0);
    }
    sink_free(&printed);
    takes_free(&again);
    takes_free(&takes);
    free(text);
    return 0;
}

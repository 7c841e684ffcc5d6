#include "fuzz.h"
#include "game/take_list.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *const text = fuzz_text(data, size);
    struct takes takes = {0};
    struct takes again = {0};
    struct sink printed = {0};
    struct error error;
    if (take_list_parse(&takes, text, &error)) {
        require(takes_smallest(&takes) >= 1 && takes_smallest(&takes) <= MAX_BALLS);
        take_list_print(&printed, &takes);
        require(take_list_parse(&again, sink_text(&printed), &error));
        require(again.runs.count == takes.runs.count && again.set_count == takes.set_count);
        require(memcmp(takes.runs.items, again.runs.items,
                       takes.runs.count * sizeof(struct take_run)) == 0);
    }
    sink_free(&printed);
    takes_free(&again);
    takes_free(&takes);
    free(text);
    return 0;
}

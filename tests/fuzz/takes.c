#include "game/takes.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *const text = fuzz_text(data, size);
    struct takes takes = {0};
    struct takes again = {0};
    struct sink printed = {0};
    struct error error;
    if (take_list_parse(&takes.list, text, &error)) {
        takes_settle(&takes);
        require(takes_lower_bound(&takes) >= 1 && takes_lower_bound(&takes) <= MAX_BALLS);
        take_list_print(&printed, &takes.list);
        require(take_list_parse(&again.list, sink_text(&printed), &error));
        takes_settle(&again);
        const struct runs *const runs = takes_fixed(&takes);
        require(takes_fixed(&again)->count == runs->count &&
                again.list.set_count == takes.list.set_count);
        require(memcmp(runs->items, takes_fixed(&again)->items,
                       runs->count * sizeof *runs->items) == 0);
    }
    sink_free(&printed);
    takes_free(&again);
    takes_free(&takes);
    free(text);
    return 0;
}

/* The lines above the first take of a takes file, which must not hide a take. */
#pragma once

#include "game/take_list.h"
#include "read/csv/reader.h"

/* The titles are the lines from `first` up to the one before `end`. */
struct takes_titles {
    uint64_t first;
    uint64_t end;
    bool may_be_labels; /* the last of them passed as labels, and the rows may yet bear that out */
};

/* The reader must just have been opened. */
struct takes_titles takes_titles_find(const struct reader *reader);

/* Is called at each row of data. */
void takes_titles_watch(struct takes_titles *titles, const struct reader *reader);

/* Refuses a title that could add to the file's takes, which must be settled. */
bool takes_titles_admit(const struct takes_titles *titles, const struct reader *reader,
                        const struct runs *takes, struct error *error);

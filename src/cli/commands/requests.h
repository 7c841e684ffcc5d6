/* Turns the options of `build` into one request for each output. */
#pragma once

#include "cli/command.h"
#include "write/format.h"

/* How many there are: one for each -o, or one for standard output. */
size_t requests_count(const struct options *options);

/* The columns that one solve needs to serve them all. They differ in shape only in a plain game,
 * whose openings are always worked out. */
uint32_t requests_columns(const struct request *requests, size_t count);

/* Fills `requests`, and refuses all that can be refused without touching a file. */
bool requests_make(struct request *requests, const struct invocation *invocation,
                   struct error *error);

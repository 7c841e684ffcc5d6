/* What to do about a failure of the system, by its errno. */
#pragma once

/* A process that has met one of its limits gets advice on that limit, since no other path would
 * cure it. Any other cause gets `otherwise`. */
const char *remedy_for_limit(int cause, const char *otherwise);

/* The advice for a file that could not be opened or read. */
const char *remedy_for_reading(int cause);

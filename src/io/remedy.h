/* What to do about a failure of the system that no other path would cure. */
#pragma once

/* The advice for an errno that says that the process has met one of its limits, or else NULL. */
const char *remedy_for_limit(int cause);

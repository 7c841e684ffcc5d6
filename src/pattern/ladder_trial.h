/* Whether a ladder contradicts a period that was only seen. */
#pragma once

#include "pattern/pattern.h"

/* The ladder is a misere one, and `seen` is a cycle of who wins its openings up to `searched`. */
bool ladder_refutes(const struct pattern *ladder, struct cycle seen, uint32_t searched);

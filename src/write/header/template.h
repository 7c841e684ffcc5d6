/* Fills in a template that reads like the C that it becomes.
 *
 *     pfx_, PFX_                the prefix, and the prefix in upper case
 *     uintN_t                   the type of --type
 *     NARROW(x)                 x cast to that type, if C's arithmetic can have made it wider
 *     @name@                    a slot's value; one that starts a line prints its own line ends
 *     @if name, @else, @end     each alone on a line, and `name` a condition; they nest
 */
#pragma once

#include "write/header/contents.h"

/* The value is the text if there is one, or else what `print` prints, or else the number. */
struct template_slot {
    const char *name;
    const char *text;
    void (*print)(struct sink *sink, const struct contents *contents);
    uint64_t number;
    bool is_constant; /* the number stands in the C, as by template_print_constant */
};

struct template_condition {
    const char *name;
    bool holds;
};

/* Each array ends with a NULL line or name. */
struct template {
    const char *const *lines;
    const struct template_slot *slots;
    const struct template_condition *conditions;
    const struct contents *contents;
};

void template_render(struct sink *sink, const struct template *template);

/* For slots that put C together: prints text that has the marks above, but no slots
 * or conditions. */
PRINTF_LIKE(3)
void template_print(struct sink *sink, const struct contents *contents, const char *format, ...);

/* A number that is too large for a signed type of the header's width is marked as unsigned. */
void template_print_constant(struct sink *sink, const struct contents *contents, uint64_t number);

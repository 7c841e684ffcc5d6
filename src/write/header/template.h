/* Fills in a template that reads like the C that it becomes.
 *
 *     pfx_, PFX_            the prefix, and the prefix in upper case
 *     @name@                a slot
 *     @if name, @end        each alone on a line; they do not nest
 */
#ifndef BALLTAB_WRITE_HEADER_TEMPLATE_H
#define BALLTAB_WRITE_HEADER_TEMPLATE_H

#include "write/header/contents.h"

struct template_slot {
    const char *name;
    void (*print)(struct sink *sink, const struct contents *contents);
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

#endif

/* Fills in a template that reads like the C that it becomes.
 *
 *     pfx_, PFX_            the prefix, and the prefix in upper case
 *     @name@                a slot
 *     @if name, @end        each alone on a line; they do not nest
 */
#ifndef BALLTAB_WRITE_TEMPLATE_H
#define BALLTAB_WRITE_TEMPLATE_H

#include "base/sink.h"

struct template_slot {
    const char *name;
    void (*print)(struct sink *sink, const void *subject);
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
    const char *prefix;
    const char *macro_prefix;
    const void *subject;
};

void template_render(struct sink *sink, const struct template *template);

#endif

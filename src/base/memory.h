/* Memory for very large arrays. */
#ifndef BALLTAB_BASE_MEMORY_H
#define BALLTAB_BASE_MEMORY_H

#include <stddef.h>

/* As calloc, but asks for huge pages where the system has them. Otherwise nearly half the time of
 * a large solve goes to page faults. */
void *memory_allocate_large(size_t count, size_t size);

#endif

#ifndef ENGINE_OS_MEMORY_H
#define ENGINE_OS_MEMORY_H

#include <stddef.h>

/* malloc, for blocks that are filled at once. Where it can, it gives a large one huge pages: taking
 * a picture's pages one by one costs more than painting it. */
void *memory_to_fill(size_t size);

#endif

#include "engine/os/memory.h"

#include <stdlib.h>

/* Large pages need a privilege here. */
void *memory_to_fill(size_t size)
{
    return malloc(size);
}

void memory_prefer_huge_pages(void *block, size_t size)
{
    (void)block;
    (void)size;
}

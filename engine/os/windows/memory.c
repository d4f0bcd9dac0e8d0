#include "engine/os/memory.h"

#include <stdlib.h>

/* Large pages need a privilege here. */
void *memory_to_fill(size_t size)
{
    return malloc(size);
}

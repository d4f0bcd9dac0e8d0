/* Zeroed memory that starts on a cache line. C11's aligned_alloc does not exist on Windows. */
#ifndef PLUGINS_AI_MASTER_ALIGNED_H
#define PLUGINS_AI_MASTER_ALIGNED_H

#include <stdint.h>
#include <stdlib.h>

enum { CACHE_LINE = 64 };

static inline void *aligned_create(size_t size)
{
    unsigned char *block = calloc(1, size + CACHE_LINE);
    if (!block)
        return NULL;
    size_t gap = CACHE_LINE - (uintptr_t)block % CACHE_LINE;
    block[gap - 1] = (unsigned char)gap;
    return block + gap;
}

static inline void aligned_destroy(void *memory)
{
    unsigned char *start = memory;
    if (start)
        free(start - start[-1]);
}

#endif

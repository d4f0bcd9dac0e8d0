#include "engine/os/memory.h"

#include <stdlib.h>
#include <sys/mman.h>

static const size_t HUGE_PAGE = 2 << 20;

void *memory_to_fill(size_t size)
{
    size_t whole = (size + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE;
    void *block;
    if (size < HUGE_PAGE / 2 || whole < size || posix_memalign(&block, HUGE_PAGE, whole) != 0)
        return malloc(size);
    madvise(block, whole, MADV_HUGEPAGE);
    return block;
}

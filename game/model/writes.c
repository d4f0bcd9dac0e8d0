#include "game/model/writes.h"

#include <string.h>

static bool is_of_round(const Write *write)
{
    return write->kind == WRITE_KEEP || write->kind == WRITE_WITHDRAW;
}

static bool same_file(const Write *a, const Write *b)
{
    return is_of_round(a) && is_of_round(b) ? a->stamp.id == b->stamp.id : a->kind == b->kind;
}

void writes_add(Writes *writes, Write write)
{
    for (int i = writes->count - 1; i >= 0; i--) {
        const Write *earlier = &writes->items[i];
        if (!same_file(earlier, &write))
            continue;
        write.failure = earlier->failure;
        write.matters |= earlier->matters && write.kind == WRITE_SETTINGS;
        writes_remove(writes, i);
    }
    writes->items = g_renew(Write, writes->items, writes->count + 1);
    writes->items[writes->count++] = write;
}

void writes_remove(Writes *writes, int index)
{
    g_assert(index < writes->count);
    g_free(writes->items[index].round);
    memmove(writes->items + index, writes->items + index + 1,
            (size_t)(--writes->count - index) * sizeof *writes->items);
}

void writes_free(Writes *writes)
{
    while (writes->count > 0)
        writes_remove(writes, writes->count - 1);
    g_clear_pointer(&writes->items, g_free);
}

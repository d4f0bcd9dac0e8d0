/* A side's windows: the runs of five points that hold a stone of its own and none of the other's.
 * Each is found from its first stone, so that listing them needs no look at the rest of the board.
 */
#ifndef PLUGINS_AI_MASTER_NETWORK_WINDOWS_H
#define PLUGINS_AI_MASTER_NETWORK_WINDOWS_H

#include "engine/tactics/cell.h"
#include "plugins/ai/master/aligned.h"

#include <stdalign.h>
#include <string.h>

enum {
    WINDOW_KINDS = 2 << WIN_LENGTH, /* where its stones are, and whether it is diagonal */
    WINDOW_GROUP = 8,               /* lists are written and read in groups, so past their ends */
    /* Both sides' together. */
    WINDOWS_MAX = DIRECTION_COUNT * BOARD_MAX_SIZE * (BOARD_MAX_SIZE - REACH) + WINDOW_GROUP,
    SURROUNDINGS = WIN_LENGTH << WIN_LENGTH,
};

/* A stone that comes first in some windows of a direction: cell * DIRECTION_COUNT + direction. */
typedef uint16_t Anchor;

/* From the bottom: its first cell, the step to the next, and its kind. */
typedef uint32_t Window;

typedef struct {
    /* Less the stone's cell. The last of each group holds the count. */
    alignas(CACHE_LINE) Window windows[SURROUNDINGS][DIRECTION_COUNT][WINDOW_GROUP];
    /* What matters of a stone's pattern: the room behind it, and its side's stones and room ahead.
     */
    uint8_t surroundings[2][PATTERN_COUNT];
} WindowTable;

void window_table_init(WindowTable *table);

static inline const Window *window_group(const WindowTable *table, int side, size_t direction,
                                         size_t pattern)
{
    return table->windows[table->surroundings[side][pattern]][direction];
}

/* Stores the windows of a direction in which a side's stone comes first, and returns how many.
 * Further stones can only make them fewer. */
static inline size_t windows_from(const WindowTable *table, int side, uint32_t stone,
                                  size_t direction, size_t pattern, Window *windows)
{
    typedef Window Group __attribute__((vector_size(sizeof(Window[WINDOW_GROUP])),
                                        aligned(sizeof(Window)), may_alias));
    const Window *group = window_group(table, side, direction, pattern);
    *(Group *)windows = *(const Group *)group + stone;
    return group[WINDOW_GROUP - 1];
}

/* The same for many. `patterns` are a position's, which anchors index. */
static inline int windows_list(const WindowTable *table, int side, const Anchor *anchors, int count,
                               const uint16_t (*patterns)[DIRECTION_COUNT], Window *windows)
{
    Window *next = windows;
    for (const Anchor *end = anchors + count; anchors < end; anchors++) {
        size_t anchor = *anchors;
        uint16_t pattern;
        memcpy(&pattern, (const char *)patterns + anchor * sizeof pattern, sizeof pattern);
        next += windows_from(table, side, (uint32_t)anchor / DIRECTION_COUNT,
                             anchor % DIRECTION_COUNT, pattern, next);
    }
    return (int)(next - windows);
}

static inline size_t window_step(Window window)
{
    return (uint8_t)(window >> 16);
}

static inline size_t window_cell(Window window, size_t index)
{
    return (uint16_t)window + index * window_step(window);
}

static inline size_t window_kind(Window window)
{
    return window >> 24;
}

#endif

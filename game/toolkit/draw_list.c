#include "game/toolkit/draw_list.h"

#include <string.h>

void draw_list_clear(DrawList *list)
{
    list->count = 0;
    if (list->texts)
        g_string_chunk_clear(list->texts);
}

void draw_list_free(DrawList *list)
{
    g_free(list->draws);
    if (list->texts)
        g_string_chunk_free(list->texts);
    *list = (DrawList){0};
}

Rect draw_bounds(const Draw *draw)
{
    Rect rect = draw->rect;
    float margin = draw->blur + 1;
    if (draw->kind == DRAW_LINE || draw->kind == DRAW_STRIP) {
        rect = (Rect){fminf(rect.x, rect_right(rect)), fminf(rect.y, rect_bottom(rect)),
                      fabsf(rect.w), fabsf(rect.h)};
        margin += draw->stroke / 2;
    } else if (draw->kind == DRAW_TEXT) {
        margin += draw->font.size / 2;
    }
    return rect_intersect(rect_inset(rect, -margin, -margin), draw->clip);
}

void draw_list_add(DrawList *list, Draw draw)
{
    Rect bounds = draw_bounds(&draw);
    if ((draw.color & 0xFF) == 0 || bounds.w <= 0 || bounds.h <= 0 || (draw.text && !draw.text[0]))
        return;
    if (list->count == list->capacity) {
        list->capacity = MAX(256, 2 * list->capacity);
        list->draws = g_renew(Draw, list->draws, (gsize)list->capacity);
    }
    if (!list->texts)
        list->texts = g_string_chunk_new(4096);
    if (draw.text)
        draw.text = g_string_chunk_insert(list->texts, draw.text);
    list->draws[list->count++] = draw;
}

void draw_list_send_back(DrawList *list, int first, int index)
{
    for (; first < list->count; first++, index++) {
        Draw moved = list->draws[first];
        memmove(&list->draws[index + 1], &list->draws[index],
                (size_t)(first - index) * sizeof moved);
        list->draws[index] = moved;
    }
}

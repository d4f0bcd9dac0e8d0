#include "game/toolkit/draw_list.h"

#include <string.h>

void draw_list_clear(DrawList *list)
{
    list->count = 0;
    list->text_used = 0;
}

Rect draw_bounds(const Draw *draw)
{
    Rect rect = draw->rect;
    float margin = draw->blur + 1;
    if (draw->kind == DRAW_LINE) {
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
    if (list->count == DRAWS_MAX || (draw.color & 0xFF) == 0 || bounds.w <= 0 || bounds.h <= 0)
        return;
    if (draw.text) {
        size_t size = strlen(draw.text) + 1;
        if (size == 1 || size > sizeof list->text - list->text_used)
            return;
        draw.text = memcpy(list->text + list->text_used, draw.text, size);
        list->text_used += size;
    }
    list->draws[list->count++] = draw;
}

Rgba rgba_fade(Rgba color, float opacity)
{
    return (color & ~0xFFU) | (Rgba)lroundf((float)(color & 0xFF) * clampf(opacity, 0, 1));
}

Rgba rgba_mix(Rgba from, Rgba to, float share)
{
    Rgba mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        float a = (float)(from >> shift & 0xFF);
        float b = (float)(to >> shift & 0xFF);
        mixed |= (Rgba)lroundf(a + (b - a) * share) << shift;
    }
    return mixed;
}

/* Geometry in points, which the front end scales to pixels. */
#ifndef GAME_TOOLKIT_RECT_H
#define GAME_TOOLKIT_RECT_H

#include <math.h>
#include <stdbool.h>

typedef struct {
    float x, y;
} Vec;

typedef struct {
    float x, y, w, h;
} Rect;

static inline float clampf(float value, float low, float high)
{
    return fmaxf(low, fminf(value, high));
}

static inline float vec_distance(Vec a, Vec b)
{
    return hypotf(a.x - b.x, a.y - b.y);
}

static inline float rect_right(Rect rect)
{
    return rect.x + rect.w;
}

static inline float rect_bottom(Rect rect)
{
    return rect.y + rect.h;
}

static inline Vec rect_center(Rect rect)
{
    return (Vec){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

static inline Rect rect_around(Vec center, float width, float height)
{
    return (Rect){center.x - width / 2, center.y - height / 2, width, height};
}

static inline Rect rect_inset(Rect rect, float x, float y)
{
    return (Rect){rect.x + x, rect.y + y, rect.w - 2 * x, rect.h - 2 * y};
}

static inline bool rect_contains(Rect rect, Vec at)
{
    return at.x >= rect.x && at.y >= rect.y && at.x < rect_right(rect) && at.y < rect_bottom(rect);
}

static inline Rect rect_intersect(Rect a, Rect b)
{
    float x = fmaxf(a.x, b.x);
    float y = fmaxf(a.y, b.y);
    return (Rect){x, y, fmaxf(0, fminf(rect_right(a), rect_right(b)) - x),
                  fmaxf(0, fminf(rect_bottom(a), rect_bottom(b)) - y)};
}

static inline bool rect_overlaps(Rect a, Rect b)
{
    Rect shared = rect_intersect(a, b);
    return shared.w > 0 && shared.h > 0;
}

/* Each of these takes a strip off `rect` and returns it. `gap` is lost between the two. */

static inline Rect cut_top(Rect *rect, float height, float gap)
{
    Rect strip = {rect->x, rect->y, rect->w, height};
    rect->y += height + gap;
    rect->h -= height + gap;
    return strip;
}

static inline Rect cut_bottom(Rect *rect, float height, float gap)
{
    Rect strip = {rect->x, rect_bottom(*rect) - height, rect->w, height};
    rect->h -= height + gap;
    return strip;
}

static inline Rect cut_left(Rect *rect, float width, float gap)
{
    Rect strip = {rect->x, rect->y, width, rect->h};
    rect->x += width + gap;
    rect->w -= width + gap;
    return strip;
}

static inline Rect cut_right(Rect *rect, float width, float gap)
{
    Rect strip = {rect_right(*rect) - width, rect->y, width, rect->h};
    rect->w -= width + gap;
    return strip;
}

/* One of `count` equal parts, side by side. */
static inline Rect rect_part(Rect row, int index, int count, float gap)
{
    float width = (row.w - gap * (float)(count - 1)) / (float)count;
    return (Rect){row.x + (width + gap) * (float)index, row.y, width, row.h};
}

#endif

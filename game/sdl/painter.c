#include "game/sdl/painter.h"

#include "engine/theme/hash.h"
#include "game/sdl/canvas.h"

#include <glib.h>
#include <string.h>

static int to_pixels(const Painter *painter, float points)
{
    return (int)lroundf(points * painter->scale);
}

static SDL_Rect pixel_rect(const Painter *painter, Rect rect)
{
    int x = to_pixels(painter, rect.x);
    int y = to_pixels(painter, rect.y);
    return (SDL_Rect){x, y, to_pixels(painter, rect_right(rect)) - x,
                      to_pixels(painter, rect_bottom(rect)) - y};
}

bool painter_resize(Painter *painter, int width, int height, float scale)
{
    SDL_Surface *old = painter->surface;
    if (old && old->w == width && old->h == height && painter->scale == scale)
        return true;
    SDL_FreeSurface(old);
    painter->surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    painter->scale = scale;
    sprites_drop_unused(&painter->sprites);
    painter->damage = (Damage){0};
    return painter->surface != NULL;
}

void painter_forget(Painter *painter)
{
    sprites_clear(&painter->sprites);
    painter->damage = (Damage){0};
}

void painter_free(Painter *painter)
{
    sprites_clear(&painter->sprites);
    SDL_FreeSurface(painter->surface);
    painter->surface = NULL;
}

Typesetter painter_typesetter(Painter *painter)
{
    return text_engine_typesetter(painter->text);
}

typedef struct {
    const Canvas *canvas;
    Rgba color;
} Pen;

static void paint_glyph(void *context, const Mask *mask)
{
    const Pen *pen = context;
    canvas_mask(pen->canvas, mask, pen->color);
}

static void paint_text(const Painter *painter, const Canvas *canvas, const Draw *draw)
{
    float scale = painter->scale;
    SDL_Rect clip = canvas->clip;
    Paragraph paragraph = {draw->text, draw->font, draw->wrap, draw->lines, draw->align};
    text_engine_draw(painter->text, &paragraph, (Vec){draw->rect.x, rect_center(draw->rect).y},
                     (Rect){(float)clip.x / scale, (float)clip.y / scale, (float)clip.w / scale,
                            (float)clip.h / scale},
                     scale, paint_glyph, &(Pen){canvas, draw->color});
}

static void paint_box(const Painter *painter, const Canvas *canvas, const Draw *draw)
{
    float scale = painter->scale;
    Rect box = {draw->rect.x * scale, draw->rect.y * scale, draw->rect.w * scale,
                draw->rect.h * scale};
    float stroke = draw->stroke * scale;
    /* Straight edges fall on whole pixels to stay sharp; circles keep their exact centre. */
    if (draw->radius * 2 < draw->rect.w) {
        SDL_Rect snapped = pixel_rect(painter, draw->rect);
        box = (Rect){(float)snapped.x, (float)snapped.y, (float)snapped.w, (float)snapped.h};
        stroke = stroke > 0 ? fmaxf(1, roundf(stroke)) : 0;
    }
    canvas_box(canvas, box, draw->radius * scale, stroke, draw->blur * scale, draw->color);
}

static void paint_strip(Painter *painter, const Canvas *canvas, const Draw *draw)
{
    float scale = painter->scale;
    Rect rect = draw->rect;
    const SDL_Surface *image =
        sprites_get(&painter->sprites, draw->sprite, to_pixels(painter, hypotf(rect.w, rect.h)),
                    to_pixels(painter, draw->stroke), 0);
    if (image)
        canvas_strip(canvas, image, (Vec){rect.x * scale, rect.y * scale},
                     (Vec){rect_right(rect) * scale, rect_bottom(rect) * scale}, draw->share,
                     draw->color & 0xFF);
}

static void paint_draw(Painter *painter, const Canvas *canvas, const Draw *draw)
{
    float scale = painter->scale;
    Rect rect = draw->rect;
    if (draw->kind == DRAW_BOX) {
        paint_box(painter, canvas, draw);
    } else if (draw->kind == DRAW_LINE) {
        canvas_line(canvas, (Vec){rect.x * scale, rect.y * scale},
                    (Vec){rect_right(rect) * scale, rect_bottom(rect) * scale},
                    draw->stroke * scale, draw->blur * scale, draw->color);
    } else if (draw->kind == DRAW_TEXT) {
        paint_text(painter, canvas, draw);
    } else if (draw->kind == DRAW_STRIP) {
        paint_strip(painter, canvas, draw);
    } else {
        const SDL_Surface *image =
            sprites_get(&painter->sprites, draw->sprite, to_pixels(painter, rect.w),
                        to_pixels(painter, rect.h), to_pixels(painter, draw->radius));
        if (image)
            canvas_image(canvas, image, to_pixels(painter, rect.x), to_pixels(painter, rect.y),
                         draw->color & 0xFF);
    }
}

static uint64_t hash_draw(const Draw *draw)
{
    uint64_t hash = hash_add(HASH_START, draw, offsetof(Draw, font) + sizeof draw->font);
    uintptr_t sprite = (uintptr_t)draw->sprite;
    hash = hash_add(hash, &sprite, sizeof sprite);
    return draw->text ? hash_add(hash, draw->text, strlen(draw->text)) : hash;
}

void painter_paint(Painter *painter, const DrawList *list)
{
    SDL_Rect whole = painter->surface->clip_rect;
    Damage *damage = &painter->damage;
    SDL_Rect *bounds = g_new(SDL_Rect, (size_t)list->count);
    for (int i = 0; i < list->count; i++) {
        SDL_Rect inside;
        bounds[i] = pixel_rect(painter, draw_bounds(&list->draws[i]));
        if (SDL_IntersectRect(&bounds[i], &whole, &inside))
            damage_add(damage, whole, inside, hash_draw(&list->draws[i]));
    }
    damage_finish(damage, whole);
    for (int part = 0; part < damage->count; part++) {
        for (int i = 0; i < list->count; i++) {
            Canvas canvas = {.surface = painter->surface};
            if (SDL_IntersectRect(&bounds[i], &damage->parts[part], &canvas.clip))
                paint_draw(painter, &canvas, &list->draws[i]);
        }
    }
    g_free(bounds);
}

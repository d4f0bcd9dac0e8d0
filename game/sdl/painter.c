#include "game/sdl/painter.h"

#include "engine/theme/hash.h"
#include "game/sdl/canvas.h"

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
    memset(painter->tiles, 0, sizeof painter->tiles);
    return painter->surface != NULL;
}

void painter_forget(Painter *painter)
{
    sprites_clear(&painter->sprites);
    memset(painter->tiles, 0, sizeof painter->tiles);
}

void painter_free(Painter *painter)
{
    sprites_clear(&painter->sprites);
    SDL_FreeSurface(painter->surface);
    painter->surface = NULL;
}

float painter_text_width(void *context, const char *text, Font font)
{
    Painter *painter = context;
    int width = fonts_width(painter->fonts, text, to_pixels(painter, font.size), font.weight);
    return (float)width / painter->scale;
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
        Lettering lettering = fonts_render(painter->fonts, draw->text,
                                           to_pixels(painter, draw->font.size), draw->font.weight);
        if (lettering.mask)
            canvas_mask(canvas, lettering.mask, to_pixels(painter, rect.x),
                        to_pixels(painter, rect_center(rect).y) - lettering.middle, draw->color);
    } else {
        const SDL_Surface *image =
            sprites_get(&painter->sprites, draw->sprite, to_pixels(painter, rect.w),
                        to_pixels(painter, draw->radius));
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

static SDL_Rect find_changes(Painter *painter, const DrawList *list)
{
    const SDL_Rect *whole = &painter->surface->clip_rect;
    int tile_width = whole->w / PAINTER_TILES + 1;
    int tile_height = whole->h / PAINTER_TILES + 1;
    uint64_t tiles[PAINTER_TILES][PAINTER_TILES] = {{0}};
    for (int i = 0; i < list->count; i++) {
        SDL_Rect bounds = pixel_rect(painter, draw_bounds(&list->draws[i]));
        SDL_Rect part;
        if (!SDL_IntersectRect(&bounds, whole, &part))
            continue;
        uint64_t hash = hash_draw(&list->draws[i]);
        for (int y = part.y / tile_height; y <= (part.y + part.h - 1) / tile_height; y++) {
            for (int x = part.x / tile_width; x <= (part.x + part.w - 1) / tile_width; x++)
                tiles[y][x] = tiles[y][x] * 31 + hash;
        }
    }
    SDL_Rect changed = {0};
    for (int y = 0; y < PAINTER_TILES; y++) {
        for (int x = 0; x < PAINTER_TILES; x++) {
            SDL_Rect tile = {x * tile_width, y * tile_height, tile_width, tile_height};
            if (tiles[y][x] != painter->tiles[y][x])
                SDL_UnionRect(&changed, &tile, &changed);
        }
    }
    memcpy(painter->tiles, tiles, sizeof tiles);
    SDL_Rect inside;
    return SDL_IntersectRect(&changed, whole, &inside) ? inside : (SDL_Rect){0};
}

SDL_Rect painter_paint(Painter *painter, const DrawList *list)
{
    SDL_Rect changed = find_changes(painter, list);
    for (int i = 0; i < list->count; i++) {
        SDL_Rect bounds = pixel_rect(painter, draw_bounds(&list->draws[i]));
        Canvas canvas = {.surface = painter->surface};
        if (SDL_IntersectRect(&bounds, &changed, &canvas.clip))
            paint_draw(painter, &canvas, &list->draws[i]);
    }
    return changed;
}

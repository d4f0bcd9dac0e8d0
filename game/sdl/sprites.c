#include "game/sdl/sprites.h"

#include "game/sdl/canvas.h"
#include "game/sdl/raster.h"

const SDL_Surface *sprites_get(Sprites *sprites, const Blob *blob, int width, int height,
                               int radius)
{
    for (int i = 0; i < sprites->count; i++) {
        Sprite *sprite = &sprites->items[i];
        if (sprite->blob == blob && sprite->width == width && sprite->height == height &&
            sprite->radius == radius) {
            sprite->used = true;
            return sprite->image;
        }
    }
    if (width < 1 || height < 1)
        return NULL;
    if (sprites->count == SPRITES_MAX)
        sprites_clear(sprites);
    SDL_Surface *image = raster_draw(blob, width, height);
    if (image)
        image_round_corners(image, (float)radius);
    sprites->items[sprites->count++] = (Sprite){blob, width, height, radius, true, image};
    return image;
}

void sprites_drop_unused(Sprites *sprites)
{
    int kept = 0;
    for (int i = 0; i < sprites->count; i++) {
        Sprite sprite = sprites->items[i];
        if (sprite.used) {
            sprite.used = false;
            sprites->items[kept++] = sprite;
        } else {
            SDL_FreeSurface(sprite.image);
        }
    }
    sprites->count = kept;
}

void sprites_clear(Sprites *sprites)
{
    for (int i = 0; i < sprites->count; i++)
        SDL_FreeSurface(sprites->items[i].image);
    sprites->count = 0;
}

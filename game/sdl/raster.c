#include "game/sdl/raster.h"

#include <SDL_image.h>

/* For a grey PNG with a transparent shade, SDL2_image 2.6 gives pairs of grey and alpha, but calls
 * them RGB565. Frees the image if it makes another. */
static SDL_Surface *mend_grey(SDL_Surface *image)
{
    if (!image || image->format->format != SDL_PIXELFORMAT_RGB565)
        return image;
    SDL_Surface *argb =
        SDL_CreateRGBSurfaceWithFormat(0, image->w, image->h, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int y = 0; argb && y < image->h; y++) {
        const uint8_t *pair = (const uint8_t *)image->pixels + (ptrdiff_t)y * image->pitch;
        uint32_t *row = (uint32_t *)argb->pixels + (ptrdiff_t)y * image->w;
        for (int x = 0; x < image->w; x++, pair += 2)
            row[x] = (uint32_t)pair[1] << 24 | pair[0] * 0x010101U;
    }
    SDL_FreeSurface(image);
    return argb;
}

static SDL_Surface *decode(const Blob *blob, int width, int height)
{
    SDL_RWops *source = SDL_RWFromConstMem(blob->bytes, (int)blob->size);
    if (!source)
        return NULL;
    SDL_Surface *image = NULL;
    if (IMG_isPNG(source)) {
        image = mend_grey(IMG_LoadPNG_RW(source));
    } else if (blob->size > 2 && blob->bytes[0] == 0xFF && blob->bytes[1] == 0xD8) {
        image = IMG_LoadJPG_RW(source);
    } else {
#if SDL_IMAGE_VERSION_ATLEAST(2, 6, 0)
        image = IMG_LoadSizedSVG_RW(source, width, height);
#else
        (void)width, (void)height;
        image = IMG_LoadSVG_RW(source);
#endif
    }
    SDL_RWclose(source);
    return image;
}

static bool is_opaque(SDL_Surface *image)
{
    const SDL_Palette *palette = image->format->palette;
    for (int i = 0; palette && i < palette->ncolors; i++) {
        if (palette->colors[i].a < 255)
            return false;
    }
    return image->format->Amask == 0 && !SDL_HasColorKey(image);
}

/* This and `stretch` free the image that they are given. */
static SDL_Surface *premultiply(SDL_Surface *image)
{
    if (!image)
        return NULL;
    bool opaque = is_opaque(image);
    SDL_Surface *argb = SDL_ConvertSurfaceFormat(image, SDL_PIXELFORMAT_ARGB8888, 0);
    SDL_FreeSurface(image);
    if (!argb || opaque)
        return argb;
    uint32_t *pixels = argb->pixels;
    for (int i = 0; i < argb->w * argb->h; i++) {
        uint32_t alpha = pixels[i] >> 24;
        if (alpha < 255)
            pixels[i] = alpha << 24 | (pixels[i] >> 16 & 0xFF) * alpha / 255 << 16 |
                        (pixels[i] >> 8 & 0xFF) * alpha / 255 << 8 |
                        (pixels[i] & 0xFF) * alpha / 255;
    }
    return argb;
}

static SDL_Surface *stretch(SDL_Surface *image, int width, int height)
{
    SDL_Surface *result =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
    if (result)
        SDL_SoftStretchLinear(image, NULL, result, NULL);
    SDL_FreeSurface(image);
    return result;
}

/* Shrinking by at most half at a time lets every source pixel count. */
static SDL_Surface *fit(SDL_Surface *image, int width, int height)
{
    while (image && (image->w != width || image->h != height))
        image = stretch(image, SDL_max(width, image->w / 2), SDL_max(height, image->h / 2));
    return image;
}

SDL_Surface *raster_draw(const Blob *picture, int width, int height)
{
    if (picture->width == 0)
        return fit(premultiply(decode(picture, width, height)), width, height);
    SDL_Surface *view =
        SDL_CreateRGBSurfaceWithFormatFrom(picture->bytes, picture->width, picture->height, 32,
                                           picture->width * 4, SDL_PIXELFORMAT_ARGB8888);
    if (!view)
        return NULL;
    /* Even at the same size, for the caller's pixels must be its own. */
    return fit(stretch(view, SDL_max(width, view->w / 2), SDL_max(height, view->h / 2)), width,
               height);
}

SDL_Surface *raster_draw_at_most(const Blob *picture, int side, bool square)
{
    SDL_Surface *image = premultiply(decode(picture, side, side));
    if (!image)
        return NULL;
    int longer = SDL_max(image->w, image->h);
    side = SDL_min(side, longer);
    if (square)
        return fit(image, side, side);
    return fit(image, SDL_max(1, image->w * side / longer), SDL_max(1, image->h * side / longer));
}

#include "game/sdl/palette.h"

#include <stdlib.h>

enum { WHOLE = 64 };

/* A pixel of the result lies between two of the source, `share` 64ths of the way along. */
typedef struct {
    int from, to;
    uint32_t share;
} Between;

static Between locate(int index, int count, int source_count)
{
    int64_t place = ((int64_t)(2 * index + 1) * source_count * (WHOLE / 2)) / count - WHOLE / 2;
    place = SDL_max(place, 0);
    int from = (int)(place / WHOLE);
    return (Between){from, SDL_min(from + 1, source_count - 1), (uint32_t)(place % WHOLE)};
}

/* Red, green and blue get 20 bits each, room enough to be weighed twice before rounding. */
static uint64_t spread(SDL_Color color)
{
    return (uint64_t)color.r << 40 | (uint64_t)color.g << 20 | color.b;
}

static uint32_t gather(uint64_t sum)
{
    sum += spread((SDL_Color){1, 1, 1, 0}) * (WHOLE * WHOLE / 2);
    return (uint32_t)(0xFF000000U | (sum >> 36 & 0xFF0000) | (sum >> 24 & 0xFF00) |
                      (sum >> 12 & 0xFF));
}

static uint64_t weigh(uint64_t from, uint64_t to, uint32_t share)
{
    return from * WHOLE + (to - from) * share;
}

static void fill(SDL_Surface *result, const SDL_Surface *image, Between *columns, uint64_t *line)
{
    uint64_t colors[256] = {0};
    for (int i = 0; i < image->format->palette->ncolors; i++)
        colors[i] = spread(image->format->palette->colors[i]);
    int width = result->w;
    int source_width = image->w;
    for (int x = 0; x < width; x++)
        columns[x] = locate(x, width, source_width);
    for (int y = 0; y < result->h; y++) {
        Between row = locate(y, result->h, image->h);
        const uint8_t *upper = (const uint8_t *)image->pixels + (ptrdiff_t)row.from * image->pitch;
        const uint8_t *lower = (const uint8_t *)image->pixels + (ptrdiff_t)row.to * image->pitch;
        uint32_t *target = (uint32_t *)result->pixels + (ptrdiff_t)y * width;
        for (int x = 0; x < source_width; x++)
            line[x] = weigh(colors[upper[x]], colors[lower[x]], row.share);
        for (int x = 0; x < width; x++)
            target[x] = gather(weigh(line[columns[x].from], line[columns[x].to], columns[x].share));
    }
}

SDL_Surface *palette_stretch(const SDL_Surface *image, int width, int height)
{
    Between *columns = calloc((size_t)width, sizeof *columns);
    uint64_t *line = calloc((size_t)image->w, sizeof *line);
    SDL_Surface *result = NULL;
    if (columns && line)
        result = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
    if (result)
        fill(result, image, columns, line);
    free(columns);
    free(line);
    return result;
}

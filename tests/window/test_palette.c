#include "game/sdl/palette.h"

#include "engine/rules/random.h"
#include "tests/check.h"

#include <math.h>

static SDL_Surface *speckles(Random *random, int width, int height)
{
    SDL_Surface *image =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 8, SDL_PIXELFORMAT_INDEX8);
    assert_non_null(image);
    for (int i = 0; i < 256; i++) {
        uint64_t bits = i == 0 ? UINT64_MAX : random_next(random);
        SDL_Color color = {(Uint8)bits, (Uint8)(bits >> 8), (Uint8)(bits >> 16), 255};
        SDL_SetPaletteColors(image->format->palette, &color, i, 1);
    }
    for (int i = 0; i < height * image->pitch; i++)
        ((uint8_t *)image->pixels)[i] = (uint8_t)random_below(random, 256);
    return image;
}

/* How much a source pixel counts in a pixel of the result, along one axis. */
static double weight(int source, int source_count, int index, int count)
{
    double place = fmin(fmax((index + 0.5) * source_count / count - 0.5, 0), source_count - 1);
    return fmax(1 - fabs(floor(place * 64 + 1e-9) / 64 - source), 0);
}

static uint32_t slow_pixel(const SDL_Surface *image, int x, int y, int width, int height)
{
    double red = 0.5, green = 0.5, blue = 0.5;
    for (int row = 0; row < image->h; row++) {
        for (int column = 0; column < image->w; column++) {
            uint8_t index = ((const uint8_t *)image->pixels)[row * image->pitch + column];
            SDL_Color color = image->format->palette->colors[index];
            double share = weight(column, image->w, x, width) * weight(row, image->h, y, height);
            red += share * color.r;
            green += share * color.g;
            blue += share * color.b;
        }
    }
    return 0xFF000000U | (uint32_t)red << 16 | (uint32_t)green << 8 | (uint32_t)blue;
}

TEST(stretching_agrees_with_a_plain_weighted_sum)
{
    Random random = {1};
    for (int i = 0; i < 200; i++) {
        SDL_Surface *image =
            speckles(&random, 1 + random_below(&random, 12), 1 + random_below(&random, 12));
        int width = 1 + random_below(&random, 20);
        int height = 1 + random_below(&random, 20);
        SDL_Surface *result = palette_stretch(image, width, height);
        assert_non_null(result);
        for (int at = 0; at < width * height; at++)
            assert_int_equal(((const uint32_t *)result->pixels)[at],
                             slow_pixel(image, at % width, at / width, width, height));
        SDL_FreeSurface(result);
        SDL_FreeSurface(image);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stretching_agrees_with_a_plain_weighted_sum)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

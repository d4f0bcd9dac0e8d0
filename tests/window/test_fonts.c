#include "game/sdl/fonts.h"

#include "engine/theme/hash.h"
#include "tests/check.h"

static uint64_t picture_of(Fonts *fonts, const char *text, int size)
{
    const SDL_Surface *mask = fonts_render(fonts, text, size, WEIGHT_REGULAR).mask;
    assert_non_null(mask);
    return hash_add(HASH_START, mask->pixels, (size_t)mask->h * (size_t)mask->pitch);
}

/* Drawn as boxes, any two names of one length would look alike. */
TEST(names_in_other_scripts_are_legible)
{
    static const char *const PAIRS[][2] = {
        {"Дом", "Кот"}, {"黑方 wins", "白方 wins"}, {"ごもく", "ならべ"}, {"오목", "바둑"}};
    Fonts *fonts = fonts_open(NULL);
    assert_non_null(fonts);
    for (size_t i = 0; i < sizeof PAIRS / sizeof *PAIRS; i++)
        assert_int_not_equal(picture_of(fonts, PAIRS[i][0], 16),
                             picture_of(fonts, PAIRS[i][1], 16));
    assert_int_equal(fonts_width(fonts, "五子棋", 16, WEIGHT_REGULAR), 3 * 16);
    assert_int_equal(fonts_width(fonts, "五子棋", 30, WEIGHT_BOLD), 3 * 30);
    fonts_close(fonts);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(names_in_other_scripts_are_legible)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

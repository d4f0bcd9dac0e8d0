#include "tests/theme/fixture.h"

#include <math.h>
#include <stdlib.h>

#include "engine/rules/random.h"
#include "engine/theme/color.h"
#include "engine/theme/media.h"

static void assert_svg_size(const char *svg, int width, int height)
{
    MediaInfo info;
    assert_true(media_inspect(MEDIA_SPRITE, (const uint8_t *)svg, strlen(svg), &info, "it", NULL));
    assert_int_equal(lround(info.width), width);
    assert_int_equal(lround(info.height), height);
}

static void assert_svg_refused(const char *svg, const char *expected)
{
    MediaInfo info;
    Problem problem;
    assert_false(
        media_inspect(MEDIA_SPRITE, (const uint8_t *)svg, strlen(svg), &info, "it", &problem));
    assert_contains(problem.text, expected);
}

TEST(svg_sizes_are_read_as_editors_write_them)
{
    assert_svg_size("<svg width='20' height='30px'/>", 20, 30);
    assert_svg_size("<svg stroke-width='3' viewBox='-5,-5, 40 50'></svg>", 40, 50);
    assert_svg_size("<svg width='100%' height='100%' viewBox='0 0 7 8'></svg>", 7, 8);
    assert_svg_size("<?xml version='1.0'?>\r\n<!-- <svg width='1' height='1'> -->\r\n"
                    "<!DOCTYPE svg><svg\r\n  width = \"25.4mm\"\r\n  height=\"2in\"></svg>",
                    96, 192);
}

TEST(bad_svgs_are_refused)
{
    assert_svg_refused("", "is empty");
    assert_svg_refused("<svg></svg>", "has no size");
    assert_svg_refused("<svg width='nan' height='-1'></svg>", "has no size");
    assert_svg_refused("<svg viewBox='0 0 9 9'><circle", "is cut short");
    assert_svg_refused("<!-- <svg viewBox='0 0 9 9'/>", "is not a PNG, JPEG or SVG");
    assert_svg_refused("<svg width='1e5' height='4'/>", "is 100000x4, past the limit");
}

TEST(a_png_cut_anywhere_is_refused)
{
    uint8_t png[PNG_SIZE];
    make_png(png, 300, 200);
    MediaInfo info;
    for (size_t size = 0; size < sizeof png; size++)
        assert_false(media_inspect(MEDIA_SPRITE, png, size, &info, "it", NULL));
    assert_true(media_inspect(MEDIA_SPRITE, png, sizeof png, &info, "it", NULL));
    assert_true(info.width == 300 && info.height == 200);
}

TEST(a_png_with_any_bit_changed_is_refused)
{
    assert_int_equal(media_png_checksum((const uint8_t *)"123456789", 9), 0xcbf43926);
    for (int bit = 0; bit < 8 * PNG_SIZE; bit++) {
        uint8_t png[PNG_SIZE];
        make_png(png, 300, 200);
        png[bit / 8] ^= (uint8_t)(1 << bit % 8);
        MediaInfo info;
        assert_false(media_inspect(MEDIA_SPRITE, png, sizeof png, &info, "it", NULL));
    }
}

TEST(a_damaged_png_comment_does_no_harm)
{
    static const char COMMENT[] = "\0\0\0\1tEXt?crc.";
    enum { HEADER_END = 33, COMMENT_SIZE = sizeof COMMENT - 1 };
    uint8_t png[PNG_SIZE + COMMENT_SIZE];
    make_png(png, 300, 200);
    memmove(png + HEADER_END + COMMENT_SIZE, png + HEADER_END, PNG_SIZE - HEADER_END);
    memcpy(png + HEADER_END, COMMENT, COMMENT_SIZE);
    MediaInfo info;
    assert_true(media_inspect(MEDIA_SPRITE, png, sizeof png, &info, "it", NULL));
}

static void assert_needs_every_byte(MediaKind kind, const char *whole, size_t size)
{
    for (size_t cut = 1; cut <= size; cut++) {
        uint8_t *bytes = malloc(cut);
        assert_non_null(bytes);
        memcpy(bytes, whole, cut);
        MediaInfo info;
        assert_int_equal(media_inspect(kind, bytes, cut, &info, "it", NULL), cut == size);
        free(bytes);
    }
}

TEST(a_font_or_sound_that_is_cut_short_is_refused)
{
    static const char FONT[] = "OTTO\0\1......head....\0\0\0\x1c\0\0\0\2..";
    static const char FONTS[] =
        "ttcf....\0\0\0\1\0\0\0\x10OTTO\0\1......head....\0\0\0\x2c\0\0\0\2..";
    static const char SOUND[] = "RIFF....WAVEfmt \1\0\0\0.\0data\xff\xff\xff\xff.";
    assert_needs_every_byte(MEDIA_FONT, FONT, sizeof FONT - 1);
    assert_needs_every_byte(MEDIA_FONT, FONTS, sizeof FONTS - 1);
    assert_needs_every_byte(MEDIA_SOUND, SOUND, sizeof SOUND - 1);
}

TEST(whatever_damage_is_accepted_is_within_the_limits)
{
    uint8_t png[PNG_SIZE];
    make_png(png, 300, 200);
    static const char SVG[] = "<!--a--><svg width='300mm' height=\"200\" viewBox='0 0 3 2'></svg>";
    static const char DAMAGE[] = "\0\xff<>'\"= 9e-/";
    Random random = {3};
    int accepted = 0;
    for (int trial = 0; trial < 20000; trial++) {
        size_t size = trial % 2 ? sizeof png : sizeof SVG - 1;
        uint8_t *bytes = malloc(size);
        assert_non_null(bytes);
        memcpy(bytes, trial % 2 ? (const void *)png : SVG, size);
        for (int i = random_below(&random, 3); i >= 0; i--)
            bytes[random_below(&random, (int)size)] =
                (uint8_t)DAMAGE[random_below(&random, sizeof DAMAGE)];
        MediaInfo info;
        if (media_inspect(MEDIA_BOARD, bytes, size, &info, "it", NULL)) {
            assert_true(info.width > 0 && info.width <= 4096);
            assert_true(info.height > 0 && info.height <= 4096);
            accepted++;
        }
        free(bytes);
    }
    assert_in_range(accepted, 1000, 19000);
}

TEST(colours_are_read_in_each_form)
{
    static const struct {
        const char *text;
        Rgba color;
    } GOOD[] = {{"#1aF", 0x11aaffff},
                {"#1af8", 0x11aaff88},
                {" 0A0b0C ", 0x0a0b0cff},
                {"#01020304", 0x01020304}};
    static const char *const BAD[] = {"", "#", "#12345", "#123456789", "red", "#12 345", "0x1234"};
    Rgba color;
    for (size_t i = 0; i < sizeof GOOD / sizeof *GOOD; i++) {
        assert_true(color_parse(GOOD[i].text, &color));
        assert_int_equal(color, GOOD[i].color);
    }
    for (size_t i = 0; i < sizeof BAD / sizeof *BAD; i++)
        assert_false(color_parse(BAD[i], &color));
}

TEST(contrast_has_the_known_ratios)
{
    assert_int_equal(lround(100 * color_contrast(0x000000ff, 0xffffffff)), 2100);
    assert_int_equal(lround(100 * color_contrast(0xffffffff, 0x767676ff)), 454);
    assert_int_equal(lround(100 * color_contrast(0x0000ffff, 0xffffffff)), 859);
    assert_int_equal(color_over(0xff000080, 0x0000ffff), 0x80007fff);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(svg_sizes_are_read_as_editors_write_them),
        cmocka_unit_test(bad_svgs_are_refused),
        cmocka_unit_test(a_png_cut_anywhere_is_refused),
        cmocka_unit_test(a_png_with_any_bit_changed_is_refused),
        cmocka_unit_test(a_damaged_png_comment_does_no_harm),
        cmocka_unit_test(a_font_or_sound_that_is_cut_short_is_refused),
        cmocka_unit_test(whatever_damage_is_accepted_is_within_the_limits),
        cmocka_unit_test(colours_are_read_in_each_form),
        cmocka_unit_test(contrast_has_the_known_ratios),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

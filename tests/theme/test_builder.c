#include "tests/theme/fixture.h"

#include <math.h>

#include "engine/theme/keys.h"

static LookBuilder builder;

static const FivelineThemeSink *start(void)
{
    look_builder_start(&builder);
    return &builder.sink;
}

static void assert_fails(int32_t status, const char *expected)
{
    Look look;
    Problem problem;
    assert_false(look_builder_finish(&builder, status, assets, &look, &problem));
    assert_contains(problem.text, expected);
}

TEST(every_part_of_a_look_has_a_name_that_the_guide_lists)
{
    for (int ink = 0; ink < INK_COUNT; ink++)
        assert_non_null(theme_key_for(KEY_COLOR, ink));
    for (int measure = 0; measure < MEASURE_COUNT; measure++)
        assert_non_null(theme_key_for(KEY_NUMBER, measure));
    for (int asset = 0; asset < ASSET_COUNT; asset++)
        assert_non_null(theme_key_for(KEY_FILE, asset));
    g_autoptr(GString) guide = NULL;
    assert_int_equal(file_load(SOURCE_FOLDER "/docs/making-a-theme.md", 1 << 20, &guide, NULL),
                     FILE_OK);
    for (const ThemeKey *key = THEME_KEYS; key->name; key++)
        if (!strstr(key->name, ".size_") || strstr(key->name, ".size_15.sprite"))
            assert_contains(guide->str, scratch_format("`%s`", key->name));
}

TEST(values_of_the_wrong_kind_or_range_fail)
{
    start()->number(&builder.sink, "grid.width", NAN);
    assert_fails(FIVELINE_OK, "should be from 0.01 to 0.2");
    start()->number(&builder.sink, "grid.color", 1);
    assert_fails(FIVELINE_OK, "grid.color: this takes a colour");
    start()->color(&builder.sink, "sounds.win", 1);
    assert_fails(FIVELINE_OK, "sounds.win: this takes a file");
    start()->text(&builder.sink, "grid.width", "0.1");
    assert_fails(FIVELINE_OK, "grid.width: this takes a number");
    start()->text(&builder.sink, "stones.black", "none");
    assert_fails(FIVELINE_OK, "stones.black: this takes a file");
}

TEST(bad_data_fails_before_it_is_read)
{
    start()->data(&builder.sink, "board.sprite", NULL, 5);
    assert_fails(FIVELINE_OK, "is empty");
    start()->data(&builder.sink, "board.sprite", "x", UINT64_MAX);
    assert_fails(FIVELINE_OK, "past the limit of 16 MiB");
    start()->file(&builder.sink, "board.sprite", NULL);
    assert_fails(FIVELINE_OK, "is missing");
}

TEST(a_ninth_variant_fails)
{
    const FivelineThemeSink *sink = start();
    for (int i = 0; i < 9; i++) {
        assert_false(builder.failed);
        sink->data(sink, "stones.black", SQUARE_SVG, strlen(SQUARE_SVG));
    }
    assert_fails(FIVELINE_OK, "past the limit of 8 variants");
}

TEST(a_theme_that_fails_is_quoted_on_one_line)
{
    start()->problem(&builder.sink, "first\n%s");
    builder.sink.problem(&builder.sink, "second");
    assert_fails(FIVELINE_OK, "first %s");
    start();
    assert_fails(FIVELINE_FAILED, "no reason");
}

TEST(an_unknown_name_is_passed_over_and_remembered)
{
    start()->color(&builder.sink, "board.glitter", 1);
    builder.sink.text(&builder.sink, NULL, NULL);
    Look look;
    assert_true(look_builder_finish(&builder, FIVELINE_OK, assets, &look, NULL));
    assert_contains(look.warnings[0], "board.glitter");
    look_free(&look);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        THEME_TEST(every_part_of_a_look_has_a_name_that_the_guide_lists),
        THEME_TEST(values_of_the_wrong_kind_or_range_fail),
        THEME_TEST(bad_data_fails_before_it_is_read),
        THEME_TEST(a_ninth_variant_fails),
        THEME_TEST(a_theme_that_fails_is_quoted_on_one_line),
        THEME_TEST(an_unknown_name_is_passed_over_and_remembered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

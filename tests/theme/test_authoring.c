#include "tests/theme/fixture.h"

static void assert_report(const char *path, bool passes, const char *const *lines)
{
    g_autoptr(GString) report = g_string_new(NULL);
    LookBuilder builder;
    look_builder_start(&builder);
    assert_int_equal(
        theme_check_folder(path, &builder, assets, decode_nothing, collect_finding, report),
        passes);
    for (; *lines; lines++)
        assert_contains(report->str, *lines);
}

TEST(the_starting_point_passes_the_check)
{
    put(".git/HEAD", "");
    assert_true(theme_write_starter(theme, assets, NULL));
    assert_report(scratch_join(theme, "theme.cfg"), true,
                  (const char *[]){"pass: theme.cfg is valid", "pass: all 17 pairs", NULL});
}

TEST(the_starting_point_overwrites_nothing)
{
    put("theme.cfg", "# mine");
    Problem problem;
    assert_false(theme_write_starter(theme, assets, &problem));
    assert_contains(problem.text, "is not empty");
    assert_false(g_file_test(scratch_join(theme, "board.svg"), G_FILE_TEST_EXISTS));
}

TEST(every_fault_is_reported_in_one_run)
{
    put_png("wide.png", 300, 200);
    put_png("tiny.png", 16, 16);
    put("theme.cfg", "stones = { black = [\"gone.png\", \"wide.png\"];\n"
                     "           white = \"tiny.png\"; };\n"
                     "sounds = { win = \"gone.wav\"; };\n"
                     "interface = { text = \"#777\"; panel = \"#fff\"; };");
    assert_report(
        theme, false,
        (const char *[]){
            "theme.cfg:1: stones.black: \"gone.png\" is missing",
            "theme.cfg:3: sounds.win: \"gone.wav\" is missing",
            "fail: stones.black: \"wide.png\" is 300x200; expected a square, such as 256x256",
            "fail: stones.white: \"tiny.png\" is 16x16; expected at least 64x64",
            "interface.text (#777777) on interface.panel (#ffffff) is 4.4:1, and needs 4.5:1",
            NULL});
}

TEST(contrast_counts_transparency)
{
    put("theme.cfg", "grid = { color = \"#00000010\"; };");
    assert_report(theme, false, (const char *[]){"fail: poor contrast: grid.color", NULL});
}

TEST(a_hidden_grid_needs_no_contrast)
{
    put("theme.cfg", "grid.color = \"#00000000\";");
    assert_report(theme, true, (const char *[]){"pass: all 16 pairs", NULL});
    put("theme.cfg", "grid = { style = \"none\"; color = \"#dfb36c\"; };");
    assert_report(theme, true, (const char *[]){"pass: all 16 pairs", NULL});
}

TEST(move_numbers_on_marks_must_be_legible)
{
    put("theme.cfg", "numbers = { backing = \"#fff\"; black = \"#000\"; white = \"#ccc\"; };");
    assert_report(theme, false, (const char *[]){"fail: poor contrast: numbers.white", NULL});
}

TEST(what_the_rasteriser_leaves_out_fails)
{
    put("a.svg", "<svg viewBox='0 0 9 9'><text>5</text></svg>");
    put("theme.cfg", "markers = { last = \"a.svg\"; glint = 1; };");
    assert_report(theme, false,
                  (const char *[]){"fail: markers.last: \"a.svg\" is drawn wrongly, since it has "
                                   "<text>. Export it as a PNG.",
                                   "unknown setting glint", NULL});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        THEME_TEST(the_starting_point_passes_the_check),
        THEME_TEST(the_starting_point_overwrites_nothing),
        THEME_TEST(every_fault_is_reported_in_one_run),
        THEME_TEST(contrast_counts_transparency),
        THEME_TEST(a_hidden_grid_needs_no_contrast),
        THEME_TEST(move_numbers_on_marks_must_be_legible),
        THEME_TEST(what_the_rasteriser_leaves_out_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "tests/theme/fixture.h"

#include "engine/rules/random.h"
#include "engine/theme/files.h"
#include "engine/theme/install.h"

static const char *installed(const char *name)
{
    return scratch_format("%s/data/themes/%s", scratch, name);
}

static void assert_installs_as(const char *path, const char *expected)
{
    char id[THEME_ID_SIZE];
    Problem problem;
    if (!theme_install(path, scratch_join(scratch, "data/themes"), id, &problem))
        fail_msg("%s", problem.text);
    assert_string_equal(id, expected);
}

static void assert_not_installed(const char *expected)
{
    char id[THEME_ID_SIZE];
    Problem problem;
    assert_false(theme_install(theme, installed(""), id, &problem));
    assert_contains(problem.text, expected);
    g_auto(GStrv) names = NULL;
    folder_names(installed(""), &names, NULL);
    assert_null(names[0]);
}

TEST(a_theme_is_copied_without_its_hidden_files)
{
    assert_false(theme_is_folder(theme));
    put("theme.cfg", "stones = { black = \"art/a.svg\"; };");
    put("art/a.svg", SQUARE_SVG);
    put("LICENSE", "");
    put(".git/HEAD", "x");
    assert_true(theme_is_folder(theme));
    assert_installs_as(scratch_format("%s/", theme), "my-theme");
    assert_true(g_file_test(installed("My Theme/art/a.svg"), G_FILE_TEST_EXISTS));
    assert_true(g_file_test(installed("My Theme/LICENSE"), G_FILE_TEST_EXISTS));
    assert_false(g_file_test(installed("My Theme/.git"), G_FILE_TEST_EXISTS));
}

TEST(nothing_installed_is_overwritten)
{
    put("theme.cfg", "# 1");
    assert_installs_as(theme, "my-theme");
    assert_installs_as(scratch_join(theme, "theme.cfg"), "my-theme");
    assert_installs_as(installed("My Theme"), "my-theme");
    put("theme.cfg", "# 2");
    assert_installs_as(theme, "my-theme-2");
    put("../my-theme/theme.cfg", "# 3");
    assert_installs_as(scratch_join(scratch, "my-theme"), "my-theme-3");
    put("theme.cfg", "# 1");
    assert_installs_as(theme, "my-theme");
}

TEST(a_bundled_id_is_left_alone)
{
    put("../Wood/theme.cfg", "");
    assert_installs_as(scratch_join(scratch, "Wood"), "wood-2");
}

TEST(a_refused_theme_leaves_nothing_behind)
{
    put("theme.cfg", "\nboard = { sprite = \".a.svg\"; };");
    assert_not_installed("theme.cfg:2: ");
    put(".a.svg", SQUARE_SVG);
    assert_not_installed("hidden files are not installed");
    put("theme.cfg", "");
    put("1/2/3/4/5/6/7/deep", "");
    assert_not_installed("6 folders deep");
}

TEST(too_many_files_are_refused)
{
    put("theme.cfg", "");
    for (int i = 0; i < THEME_ENTRIES_MAX; i++)
        assert_int_equal(fclose(file_open(scratch_format("%s/%d", theme, i), "wb", NULL)), 0);
    assert_not_installed("limit of 512 files");
}

TEST(too_many_bytes_are_refused)
{
    put("theme.cfg", "");
    FILE *file = file_open(scratch_join(theme, "film"), "wb", NULL);
    assert_int_equal(fseek(file, 64L << 20, SEEK_SET), 0);
    fputc(0, file);
    fclose(file);
    assert_not_installed("limit of 64 MiB");
}

TEST(ids_follow_the_name)
{
    static const char *const CASES[][2] = {{"My  Theme (1)", "my-theme-1"},
                                           {"sea_glass", "sea_glass"},
                                           {"8-bit", "theme-8-bit"},
                                           {"Café", "caf-8f0129"},
                                           {"木", "theme-751515"}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        char id[THEME_ID_SIZE];
        theme_id_from_name(CASES[i][0], id);
        assert_string_equal(id, CASES[i][1]);
    }
}

TEST(any_name_gives_a_valid_id_of_its_own)
{
    static const char LETTERS[] = "abZ09_- .\xc3\xa9";
    Random random = {21};
    for (int trial = 0; trial < 5000; trial++) {
        char name[64] = "", id[THEME_ID_SIZE], second[THEME_ID_SIZE];
        for (int i = random_below(&random, sizeof name) - 1; i >= 0; i--)
            name[i] = LETTERS[random_below(&random, sizeof LETTERS - 1)];
        theme_id_from_name(name, id);
        assert_in_range(id[0], 'a', 'z');
        assert_int_equal(strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789_-"), strlen(id));
        theme_id_from_name(scratch_format("%s-2", name), second);
        assert_string_not_equal(id, second);
    }
}

TEST(what_a_killed_install_left_is_removed)
{
    scratch_put(installed(".installing-Other/half.png"), "", 0);
    scratch_put(installed(".git/HEAD"), "", 0);
    put("theme.cfg", "");
    assert_installs_as(theme, "my-theme");
    assert_false(g_file_test(installed(".installing-Other"), G_FILE_TEST_EXISTS));
    assert_true(g_file_test(installed(".git/HEAD"), G_FILE_TEST_EXISTS));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        THEME_TEST(a_theme_is_copied_without_its_hidden_files),
        THEME_TEST(nothing_installed_is_overwritten),
        THEME_TEST(a_bundled_id_is_left_alone),
        THEME_TEST(a_refused_theme_leaves_nothing_behind),
        THEME_TEST(too_many_files_are_refused),
        THEME_TEST(too_many_bytes_are_refused),
        THEME_TEST(ids_follow_the_name),
        THEME_TEST(any_name_gives_a_valid_id_of_its_own),
        THEME_TEST(what_a_killed_install_left_is_removed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "tests/scratch.h"

#include "engine/os/layout.h"

static const Layout PACKAGED = {"games/board", "lib/x86_64-linux-gnu"};

static void assert_found(const char *executable, Layout layout, const char *libraries)
{
    g_autofree char *path = g_canonicalize_filename(scratch_at(executable), NULL);
    g_autofree char *prefix = layout_find_prefix(path, &layout);
    assert_string_equal(prefix, scratch_at("top"));
    assert_string_equal(layout.libraries, libraries);
}

static void installed_programs_find_the_prefix(void **state)
{
    (void)state;
    scratch_file("top/lib/x86_64-linux-gnu/fiveline/host", "");
    scratch_file("top/lib/fiveline/left-by-an-earlier-install", "");
    assert_found("top/games/board/fiveline", PACKAGED, PACKAGED.libraries);
    assert_found("top/lib/x86_64-linux-gnu/fiveline/host", PACKAGED, PACKAGED.libraries);
}

static void the_build_tree_keeps_the_default_layout(void **state)
{
    (void)state;
    scratch_file("top/lib/fiveline/host", "");
    const Layout layouts[] = {PACKAGED, {"bin", "lib64"}, {"bin", "lib"}};
    for (size_t i = 0; i < G_N_ELEMENTS(layouts); i++) {
        assert_found("top/bin/fiveline", layouts[i], "lib");
        assert_found("top/lib/fiveline/host", layouts[i], "lib");
        assert_found("top/test-bin/test", layouts[i], "lib");
        assert_found("top/pbrain-fiveline", layouts[i], "lib");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(installed_programs_find_the_prefix),
        SCRATCH_TEST(the_build_tree_keeps_the_default_layout),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "tests/screens/fixture.h"

#include "engine/base/side_names.h"

#include <string.h>

static bool names_a_colour(const char *text)
{
    g_autofree char *lower = g_ascii_strdown(text ? text : "", -1);
    return strstr(lower, "black") || strstr(lower, "white");
}

/* The first text on any screen that does, or NULL. */
static const char *find_colour(void)
{
    for (int scene = 0; scene < scene_count(); scene++) {
        const DrawList *list = &scene_open(scene, 1280, 3000, 1, 4)->ui.gui.list;
        for (int i = 0; i < list->count; i++)
            if (names_a_colour(list->draws[i].text))
                return list->draws[i].text;
    }
    return NULL;
}

TEST(no_screen_says_black_or_white_once_the_sides_have_names)
{
    assert_non_null(find_colour());
    side_names_set("X", "O");
    const char *text = find_colour();
    side_names_set("", "");
    if (text)
        fail_msg("%s", text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_screen_says_black_or_white_once_the_sides_have_names)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

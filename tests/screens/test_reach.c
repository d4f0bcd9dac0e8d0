/* A game controller has no pointer, so every control has to be on Tab's way. */
#include "tests/screens/fixture.h"

static int count_unreached(Stage *stage, const char *scene)
{
    const Gui *gui = &stage->ui.gui;
    g_autoptr(GHashTable) reached = g_hash_table_new(NULL, NULL);
    int faults = 0;
    for (int presses = 0; presses < tree_count(&gui->tree); presses++) {
        stage_key(stage, KEY_TAB);
        if (!g_hash_table_add(reached, (void *)gui->focus))
            break;
    }
    for (int i = gui->tree.first_live; i < tree_count(&gui->tree); i++) {
        const Node *node = tree_node(&gui->tree, i);
        if (!node_takes_input(node) || node->state & STATE_SKIPS_TAB ||
            g_hash_table_contains(reached, node->id))
            continue;
        print_error("%s: Tab never comes to %s\n", scene, node->id);
        faults++;
    }
    return faults;
}

TEST(tab_comes_to_every_control_of_every_scene)
{
    int faults = 0;
    for (int scene = 0; scene < scene_count(); scene++)
        faults += count_unreached(scene_open(scene, 1280, 800, 1, 4), scene_name(scene));
    assert_int_equal(faults, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(tab_comes_to_every_control_of_every_scene)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

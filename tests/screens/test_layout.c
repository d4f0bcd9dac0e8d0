#include "tests/screens/fixture.h"

#include <string.h>

#define SLACK 0.6F

static const struct {
    int width, height;
    float density;
} WINDOWS[] = {{360, 640, 1},   {640, 360, 1},      {412, 915, 1},   {600, 600, 1},
               {700, 700, 1},   {800, 500, 1},      {800, 1280, 1},  {1280, 800, 1},
               {1080, 1920, 3}, {1920, 1080, 1.5F}, {3840, 2160, 1}, {2160, 3840, 2},
               {800, 600, 1},   {600, 800, 1},      {900, 900, 1}};

enum { WINDOW_COUNT = G_N_ELEMENTS(WINDOWS), MANY_AIS = 24 };

static Stage *open_scene(int scene, int window, int ai_count)
{
    return scene_open(scene, WINDOWS[window].width, WINDOWS[window].height, WINDOWS[window].density,
                      ai_count);
}

static int scene_named(const char *name)
{
    int scene = 0;
    while (strcmp(scene_name(scene), name) != 0)
        scene++;
    return scene;
}

static bool encloses(Rect outer, Rect inner, bool vertically)
{
    outer = rect_inset(outer, -SLACK, -SLACK);
    return inner.x >= outer.x && rect_right(inner) <= rect_right(outer) &&
           (!vertically || (inner.y >= outer.y && rect_bottom(inner) <= rect_bottom(outer)));
}

static int faults;

static void expect(bool holds, const Gui *gui, int scene, const char *subject, const char *fault)
{
    if (!holds)
        print_error("%s at %gx%g: \"%s\" %s\n", scene_name(scene), gui->display.width,
                    gui->display.height, subject, fault);
    faults += !holds;
}

/* These lie under or over other controls on purpose. */
static bool is_layered(const Node *node)
{
    return g_str_has_suffix(node->id, ".outside") || g_str_has_suffix(node->id, ".face") ||
           strcmp(node->id, "notice") == 0;
}

static void check_controls(const Gui *gui, int scene)
{
    const Tree *tree = &gui->tree;
    for (int i = tree->first_live; i < tree_count(tree); i++) {
        const Node *node = tree_node(tree, i);
        if (node->role < ROLE_BUTTON)
            continue;
        expect(node->label[0], gui, scene, node->id, "has no label");
        expect(tree_find(tree, node->id) == node, gui, scene, node->id, "is there twice");
        expect(encloses(gui_window(gui), node->rect, !tree_scroller(tree, node)), gui, scene,
               node->id, "is outside the window");
        expect(fminf(node->rect.w, node->rect.h) >= CONTROL_HEIGHT - SLACK, gui, scene, node->id,
               "is too small for a finger");
        Rect seen = rect_intersect(rect_inset(node->rect, SLACK, SLACK), node->clip);
        for (int before = tree->first_live; before < i && !is_layered(node); before++) {
            const Node *other = tree_node(tree, before);
            if (other->role >= ROLE_BUTTON && !is_layered(other))
                expect(!rect_overlaps(seen, rect_intersect(other->rect, other->clip)), gui, scene,
                       node->id, "overlaps another control");
        }
    }
}

static void check_text(const Gui *gui, int scene, bool may_shorten)
{
    const Typesetter *typesetter = &gui->display.typesetter;
    for (const Draw *draw = gui->list.draws; draw < gui->list.draws + gui->list.count; draw++) {
        if (draw->kind != DRAW_TEXT)
            continue;
        Paragraph text = {draw->text, draw->font, draw->wrap, draw->lines, draw->align};
        expect(encloses(draw->clip, draw->rect, false), gui, scene, draw->text, "spills");
        expect(may_shorten || !typesetter->measure(typesetter->context, &text).ellipsized, gui,
               scene, draw->text, "is cut short");
    }
}

static void check_every_screen(int ai_count, bool may_shorten)
{
    faults = 0;
    for (int window = 0; window < WINDOW_COUNT; window++) {
        for (int scene = 0; scene < scene_count(); scene++) {
            Stage *stage = open_scene(scene, window, ai_count);
            stage->ui.gui.touched = true;
            stage_wait(stage, 0);
            check_controls(&stage->ui.gui, scene);
            check_text(&stage->ui.gui, scene, may_shorten);
        }
    }
    assert_int_equal(faults, 0);
}

TEST(every_screen_fits_every_window)
{
    check_every_screen(FIXTURE_AIS, false);
    check_every_screen(MANY_AIS, true);
}

static Typesetter real;

static TextExtent measure_longer(void *context, const Paragraph *paragraph)
{
    Paragraph longer = *paragraph;
    longer.font.size *= 1.35F;
    return real.measure(context, &longer);
}

TEST(text_a_third_longer_still_fits_and_no_button_loses_its_words)
{
    faults = 0;
    for (int window = 0; window < 8; window++) {
        for (int scene = 0; scene < scene_count(); scene++) {
            Stage *stage = open_scene(scene, window, FIXTURE_AIS);
            const Gui *gui = &stage->ui.gui;
            real = stage->display.typesetter;
            stage->display.typesetter.measure = measure_longer;
            stage->ui.gui.touched = true;
            stage_wait(stage, 0);
            check_controls(gui, scene);
            check_text(gui, scene, true);
            for (const Draw *draw = gui->list.draws; draw < gui->list.draws + gui->list.count;
                 draw++) {
                const Node *node = tree_hit(&gui->tree, rect_center(draw->rect));
                Paragraph text = {draw->text, draw->font, draw->wrap, draw->lines, draw->align};
                if (draw->text && node && strcmp(node->label, draw->text) == 0)
                    expect(!measure_longer(real.context, &text).ellipsized, gui, scene, draw->text,
                           "is cut short");
            }
        }
    }
    assert_int_equal(faults, 0);
}

TEST(the_board_takes_its_share_of_every_window)
{
    for (int width = 200; width <= 4000; width += width / 40) {
        for (int height = 200; height <= 4000; height += height / 37) {
            for (int quarters = 4; quarters <= 12; quarters += 2) {
                float scale = layout_scale(width, height, (float)quarters / 4);
                Display display = {(float)width / scale, (float)height / scale, .scale = scale};
                Rect board = layout_board_screen(display, 2).board;
                int shorter = MIN(width, height);
                float share = MAX(width, height) * 4 < shorter * 5 ? 0.7F : 0.8F;
                if (board.w * scale < share * (float)shorter)
                    fail_msg("the board is %g pixels at %dx%d", board.w * scale, width, height);
                assert_true(encloses((Rect){0, 0, display.width, display.height}, board, true));
                assert_true(shorter < 700 || scale >= 1); /* and not by making the text small */
            }
        }
    }
}

TEST(the_first_screen_and_the_card_need_no_scrolling)
{
    faults = 0;
    static const char *const scenes[] = {"board", "won", "lowered"};
    for (int i = 0; i < WINDOW_COUNT * 3; i++) {
        int scene = scene_named(scenes[i % 3]);
        const Stage *stage = open_scene(scene, i / 3, MANY_AIS);
        const Node *last = stage_node(stage, i % 3 == 1 ? "result" : "settings");
        expect(encloses(last->clip, last->rect, true), &stage->ui.gui, scene, last->id,
               "is hidden");
    }
    assert_int_equal(faults, 0);
}

TEST(the_card_never_covers_the_board)
{
    for (int window = 0; window < WINDOW_COUNT; window++) {
        const Stage *stage = open_scene(scene_named("won"), window, FIXTURE_AIS);
        assert_false(rect_overlaps(stage_node(stage, "result")->rect,
                                   layout_board_screen(stage->display, 1).board));
    }
}

TEST(tab_brings_every_control_into_sight)
{
    for (int window = 0; window < 2; window++) {
        for (int scene = 0; scene < scene_count(); scene++) {
            Stage *stage = open_scene(scene, window, MANY_AIS);
            const Gui *gui = &stage->ui.gui;
            g_autoptr(GHashTable) reached = g_hash_table_new(NULL, NULL);
            do {
                stage_key(stage, KEY_TAB);
                const Node *focus = stage_node(stage, gui->focus);
                if (!encloses(focus->clip, focus->rect, true))
                    fail_msg("%s in window %d: %s is hidden", scene_name(scene), window, focus->id);
            } while (g_hash_table_add(reached, (char *)gui->focus));
            for (int i = gui->tree.first_live; i < tree_count(&gui->tree); i++) {
                const Node *node = tree_node(&gui->tree, i);
                assert_true(!node_takes_input(node) || node->state & STATE_SKIPS_TAB ||
                            g_hash_table_contains(reached, node->id));
            }
        }
    }
}

TEST(a_long_list_lays_out_only_what_shows)
{
    Stage *stage = open_scene(scene_named("games"), 0, FIXTURE_AIS);
    list_games(stage->app, 10000);
    stage_wait(stage, 0);
    stage_key(stage, KEY_END);
    assert_true(tree_count(&stage->ui.gui.tree) < 80);
    assert_true(stage_has(stage, "game.9999"));
}

TEST(only_a_running_clock_asks_for_frames)
{
    for (int scene = 0; scene < scene_count(); scene++) {
        const Stage *stage = open_scene(scene, 0, FIXTURE_AIS);
        int64_t due = stage->ui.gui.redraw_at;
        if (play_clock_runs(stage->app))
            assert_in_range(due - stage->app->now, 1, 1000);
        else
            assert_true(due == NO_REDRAW);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_screen_fits_every_window),
        cmocka_unit_test(text_a_third_longer_still_fits_and_no_button_loses_its_words),
        cmocka_unit_test(the_board_takes_its_share_of_every_window),
        cmocka_unit_test(the_first_screen_and_the_card_need_no_scrolling),
        cmocka_unit_test(the_card_never_covers_the_board),
        cmocka_unit_test(tab_brings_every_control_into_sight),
        cmocka_unit_test(a_long_list_lays_out_only_what_shows),
        cmocka_unit_test(only_a_running_clock_asks_for_frames),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

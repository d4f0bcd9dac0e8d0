/* Every scene, scrolled from end to end, in every language and at every size of text. */
#include "engine/os/program.h"
#include "engine/words/records.h"
#include "tests/screens/fixture.h"

#include <string.h>

#define SLACK 0.6F
/* Of a line's height, the share that letters fill. */
#define INK_SHARE 0.72F

typedef struct {
    int width, height;
} Size;

static const Size WINDOWS[] = {{360, 640}, {1280, 800}};

static GHashTable *faults;
static char *subject; /* the language, size and scene */

static void expect(bool holds, const char *what, const char *fault, const char *other)
{
    if (holds)
        return;
    char *line = g_strdup_printf("%s: \"%s\" %s%s\n", subject, what, fault, other);
    if (g_hash_table_add(faults, line))
        print_error("%s", line);
}

static bool encloses(Rect outer, Rect inner, bool vertically)
{
    outer = rect_inset(outer, -SLACK, -SLACK);
    return inner.x >= outer.x && rect_right(inner) <= rect_right(outer) &&
           (!vertically || (inner.y >= outer.y && rect_bottom(inner) <= rect_bottom(outer)));
}

/* These lie under or over other controls on purpose. */
static bool is_layered(const Node *node)
{
    return g_str_has_suffix(node->id, ".outside") || g_str_has_suffix(node->id, ".face") ||
           strcmp(node->id, "notice") == 0;
}

static Rect in_sight(const Node *node)
{
    return rect_intersect(rect_inset(node->rect, SLACK, SLACK), node->clip);
}

static void check_nodes(const Gui *gui)
{
    const Tree *tree = &gui->tree;
    for (int i = tree->first_live; i < tree_count(tree); i++) {
        const Node *node = tree_node(tree, i);
        const char *name = node->id ? node->id : node->label;
        bool layered = node->id && is_layered(node);
        bool scrolls = tree_scroller(tree, node) && tree_scroller(tree, node) != node;
        if (node->role != ROLE_SCROLL && !layered)
            expect(encloses(node->clip, node->rect, !scrolls), name, "is clipped", "");
        if (node->scroll && node->scroll->limit > 0)
            expect(node->rect.h >= CONTROL_HEIGHT - SLACK, name, "is too low to scroll", "");
        if (node->role < ROLE_BUTTON || layered)
            continue;
        expect(node->rect.w >= CONTROL_HEIGHT - SLACK, name, "is too narrow for a finger", "");
        for (int before = tree->first_live; before < i; before++) {
            const Node *other = tree_node(tree, before);
            if (other->role >= ROLE_BUTTON && !is_layered(other))
                expect(!rect_overlaps(in_sight(node), in_sight(other)), name, "overlaps ",
                       other->id);
        }
    }
}

static TextExtent extent_of(const Gui *gui, const Draw *draw)
{
    const Typesetter *typesetter = &gui->display.typesetter;
    Paragraph text = {draw->text, draw->font, draw->wrap, draw->lines, draw->align};
    return typesetter->measure(typesetter->context, &text);
}

static Rect ink_of(const Draw *draw, TextExtent extent)
{
    float height = font_line_height(draw->font) * ((float)extent.lines - 1 + INK_SHARE);
    float indent = fmaxf(0, draw->wrap - extent.width) * (float)draw->align / 2;
    return (Rect){draw->rect.x + indent, rect_center(draw->rect).y - height / 2, extent.width,
                  height};
}

typedef struct {
    const char *text;
    Rect ink;
} Words;

/* What casts a shadow floats over the screen on purpose, and a scrim puts all of it away. */
static void drop_covered(const Gui *gui, const Draw *box, GArray *earlier)
{
    bool scrim = box->color == gui->styles.scrim && encloses(box->rect, gui_window(gui), true);
    bool shadow = box->color == gui->styles.shadow && box->blur > 0;
    for (guint i = earlier->len; (scrim || shadow) && i > 0; i--) {
        if (rect_overlaps(draw_bounds(box), g_array_index(earlier, Words, i - 1).ink))
            g_array_remove_index_fast(earlier, i - 1);
    }
}

/* A face that is drawn after words, and over part of them, hides that part. */
static void check_face(const Draw *box, const GArray *earlier)
{
    Rect face = rect_intersect(rect_inset(box->rect, 1, 1), box->clip);
    bool solid = box->stroke == 0 && box->blur == 0 && (box->color & 0xFF) == 0xFF &&
                 box->rect.h >= CONTROL_HEIGHT && box->radius < box->rect.h / 2;
    for (guint i = 0; solid && i < earlier->len; i++) {
        const Words *words = &g_array_index(earlier, Words, i);
        expect(!rect_overlaps(face, words->ink) || encloses(face, words->ink, true), words->text,
               "is partly covered", "");
    }
}

static void check_text(const Gui *gui)
{
    g_autoptr(GArray) earlier = g_array_new(FALSE, FALSE, sizeof(Words));
    for (const Draw *draw = gui->list.draws; draw < gui->list.draws + gui->list.count; draw++) {
        if (draw->kind == DRAW_BOX) {
            drop_covered(gui, draw, earlier);
            check_face(draw, earlier);
        }
        if (draw->kind != DRAW_TEXT)
            continue;
        TextExtent extent = extent_of(gui, draw);
        Rect ink = ink_of(draw, extent);
        expect(!extent.ellipsized, draw->text, "is cut short", "");
        expect(!extent.lacks_glyphs, draw->text, "has a character that no font has", "");
        expect(encloses(draw->clip, ink, false) && ink.h <= draw->rect.h + 2, draw->text, "spills",
               "");
        Words words = {draw->text, rect_intersect(rect_inset(ink, SLACK, SLACK), draw->clip)};
        for (guint i = 0; i < earlier->len; i++) {
            const Words *other = &g_array_index(earlier, Words, i);
            expect(!rect_overlaps(words.ink, other->ink), draw->text, "overlaps ", other->text);
        }
        g_array_append_val(earlier, words);
    }
}

static void check_scenes(const char *language, int text_size, Size window)
{
    stage_choose(language, text_size);
    for (int scene = 0; scene < scene_count(); scene++) {
        g_free(subject);
        subject = g_strdup_printf("%s %dx%d %d%% %s", language, window.width, window.height,
                                  text_size, scene_name(scene));
        Stage *stage = scene_open(scene, window.width, window.height, 1, FIXTURE_AIS);
        stage_rewind(stage);
        do {
            check_nodes(&stage->ui.gui);
            check_text(&stage->ui.gui);
        } while (stage_scroll_on(stage));
    }
}

static void check_both_windows(const char *language, int text_size)
{
    for (size_t i = 0; i < G_N_ELEMENTS(WINDOWS); i++)
        check_scenes(language, text_size, WINDOWS[i]);
}

static int start_real(void **state)
{
    (void)state;
    faults = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    program_use_language();
    return 0;
}

static int start_made_up(void **state)
{
    start_real(state);
    g_autofree char *folder = g_canonicalize_filename("locale", NULL);
    i18n_start(folder, NULL);
    return 0;
}

static int finish(void **state)
{
    (void)state;
    g_hash_table_unref(faults);
    g_clear_pointer(&subject, g_free);
    return 0;
}

TEST(every_language_fits)
{
    for (const Language *language = LANGUAGES; language->code; language++)
        check_both_windows(language->code, 100);
    assert_int_equal(g_hash_table_size(faults), 0);
}

TEST(a_language_half_as_long_again_fits)
{
    stage_choose("ql", 100);
    assert_string_equal(_("Settings"), "SettingsSett");
    check_both_windows("ql", 100);
    assert_int_equal(g_hash_table_size(faults), 0);
}

TEST(nothing_is_lost_at_any_size_of_text)
{
    for (int size = 125; size <= SETTINGS_TEXT_SIZE_MAX; size += 25)
        check_both_windows("en", size);
    check_scenes("en", SETTINGS_TEXT_SIZE_MAX, (Size){800, 600});
    for (const Language *language = LANGUAGES + 1; language->code; language++)
        check_both_windows(language->code, SETTINGS_TEXT_SIZE_MAX);
    assert_int_equal(g_hash_table_size(faults), 0);
}

TEST(tab_brings_every_control_into_sight_at_the_largest_size)
{
    stage_choose("en", SETTINGS_TEXT_SIZE_MAX);
    for (int scene = 0; scene < scene_count(); scene++) {
        g_free(subject);
        subject = g_strdup(scene_name(scene));
        Stage *stage = scene_open(scene, WINDOWS[0].width, WINDOWS[0].height, 1, FIXTURE_AIS);
        g_autoptr(GHashTable) reached = g_hash_table_new(NULL, NULL);
        do {
            stage_key(stage, KEY_TAB);
            const Node *focus = stage_node(stage, stage->ui.gui.focus);
            float shown = rect_intersect(focus->rect, focus->clip).h;
            expect(shown >= fminf(focus->rect.h, 0.8F * stage->display.height) - SLACK, focus->id,
                   "is hidden", "");
        } while (g_hash_table_add(reached, (char *)stage->ui.gui.focus));
    }
    assert_int_equal(g_hash_table_size(faults), 0);
}

static void check_english(Stage *stage, Action action)
{
    stage_act(stage, action);
    const Tree *tree = &stage->ui.gui.tree;
    for (int i = 0; i < tree_count(tree); i++) {
        const Node *node = tree_node(tree, i);
        expect(!strstr(node->label, "[!") && !strstr(node->value, "[!"), node->label,
               "is left over", "");
    }
}

TEST(a_change_leaves_nothing_in_the_old_language)
{
    for (int scene = 0; scene < scene_count(); scene++) {
        g_free(subject);
        subject = g_strdup(scene_name(scene));
        stage_choose("qq", 100);
        Stage *stage = scene_open(scene, 1280, 800, 1, FIXTURE_AIS);
        for (int i = 0; i < 8 && !stage_has(stage, "settings"); i++) {
            if (stage_has(stage, "study.confirm"))
                stage_press(stage, "study.confirm");
            else
                stage_key(stage, KEY_ESCAPE);
        }
        assert_true(stage_shows(stage, "[!Settings!]"));
        stage_act(stage, ACT(ACTION_SCREEN, SCREEN_SETTINGS));
        stage_choose("en", 100);
        check_english(stage, ACT(ACTION_LANGUAGE, .text = "en"));
        check_english(stage, ACT(ACTION_BACK));
        check_english(stage, ACT(ACTION_SCREEN, SCREEN_LEARN));
        check_english(stage, ACT(ACTION_SCREEN, SCREEN_GAMES));
        check_english(stage, ACT(ACTION_STUDY));
    }
    assert_int_equal(g_hash_table_size(faults), 0);
}

TEST(a_day_takes_the_languages_form_and_other_dates_stay)
{
    stage_choose("qq", 100);
    assert_string_equal(date_title("2026-03-01").text, "[!2026-03-01!]");
    assert_string_equal(date_title("2026-02-30").text, "2026-02-30");
    assert_string_equal(date_title("spring 1998").text, "spring 1998");
}

int main(int argc, char **argv)
{
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(every_language_fits, start_real, finish),
        cmocka_unit_test_setup_teardown(a_language_half_as_long_again_fits, start_made_up, finish),
        cmocka_unit_test_setup_teardown(nothing_is_lost_at_any_size_of_text, start_real, finish),
        cmocka_unit_test_setup_teardown(tab_brings_every_control_into_sight_at_the_largest_size,
                                        start_real, finish),
        cmocka_unit_test_setup_teardown(a_change_leaves_nothing_in_the_old_language, start_made_up,
                                        finish),
        cmocka_unit_test_setup_teardown(a_day_takes_the_languages_form_and_other_dates_stay,
                                        start_made_up, finish),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

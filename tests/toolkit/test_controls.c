#include "tests/toolkit/fixture.h"

#include "engine/theme/color.h"
#include "game/toolkit/containers.h"
#include "game/toolkit/controls.h"

static struct {
    int rows, pressed, presses, volume;
    bool on, asking;
    Scroll scroll;
    Popup popup;
} page;

static void form(void)
{
    Rect column = scroll_begin(&gui, "page", &page.scroll, rect_inset(gui_window(&gui), 10, 10));
    page.on ^= add_switch(&gui, &column, (Field){"sound", "Sound", ""}, page.on);
    add_slider(&gui, &column, (Field){"volume", "Volume", ""}, gui_format(&gui, "%d", page.volume),
               (Range){page.volume, 100, 5, 0}, &page.volume);
    for (int i = 0; i < page.rows; i++) {
        Button spec = {gui_format(&gui, "row.%d", i), "Row", .disabled = i == 1};
        if (button(&gui, add_row(&column), spec)) {
            page.pressed = i;
            page.presses++;
        }
    }
    scroll_end(&gui, column.y - GAP);
    if (page.asking) {
        column = popup_begin(&gui, &page.popup, "Sure?", 300);
        bool yes = button(&gui, add_row(&column), (Button){.id = "yes", "Yes"});
        page.asking = !popup_end(&gui, &page.popup, column.y - GAP) && !yes;
    }
}

static void show_form(int rows, bool asking)
{
    memset(&page, 0, sizeof page);
    page.rows = rows;
    page.asking = asking;
    show(form);
}

TEST(the_tree_gives_role_label_value_and_state)
{
    show_form(3, false);
    click("sound");
    const Node *sound = node("sound");
    assert_int_equal(sound->role, ROLE_SWITCH);
    assert_string_equal(sound->label, "Sound");
    assert_string_equal(sound->value, "On");
    assert_int_equal(sound->state, STATE_CHECKED | STATE_HOVERED);
    assert_ptr_equal(tree_node(&gui.tree, sound->parent), node("page"));
    assert_int_equal(node("row.1")->state, STATE_DISABLED);
}

TEST(a_click_fires_once_and_only_where_it_began)
{
    show_form(3, false);
    click("row.2");
    click("row.1");
    send_input((Input){INPUT_PRESS, .at = rect_center(node("row.0")->rect)});
    send_input((Input){INPUT_RELEASE, .at = rect_center(node("row.2")->rect)});
    assert_int_equal(page.pressed, 2);
    assert_int_equal(page.presses, 1);
}

TEST(a_second_device_cannot_end_a_press)
{
    show_form(3, false);
    Vec at = rect_center(node("row.0")->rect);
    send_input((Input){INPUT_PRESS, DEVICE_TOUCH, .at = at});
    send_input((Input){INPUT_PRESS, DEVICE_MOUSE, .at = at});
    send_input((Input){INPUT_RELEASE, DEVICE_MOUSE, .at = at});
    assert_int_equal(page.presses, 0);
    send_input((Input){INPUT_RELEASE, DEVICE_TOUCH, .at = at});
    assert_int_equal(page.presses, 1);
}

TEST(a_drag_scrolls_and_presses_nothing)
{
    show_form(30, false);
    Vec at = rect_center(node("row.2")->rect);
    send_input((Input){INPUT_PRESS, DEVICE_TOUCH, .at = at});
    at.y -= 100;
    send_input((Input){INPUT_MOVE, DEVICE_TOUCH, .at = at});
    send_input((Input){INPUT_RELEASE, DEVICE_TOUCH, .at = at});
    assert_float_equal(page.scroll.offset, 100, 0.01);
    assert_int_equal(page.presses, 0);
}

TEST(tab_skips_the_disabled_and_shows_each_stop)
{
    show_form(30, false);
    for (int stop = 0; stop < 31; stop++) {
        press_key(KEY_TAB);
        const Node *focus = node(gui.focus);
        assert_string_not_equal(focus->id, "row.1");
        assert_float_equal(rect_intersect(focus->rect, focus->clip).h, focus->rect.h, 0.01);
    }
    press_key(KEY_ENTER);
    assert_int_equal(page.pressed, 29);
    press_key(KEY_TAB);
    assert_string_equal(gui.focus, "sound");
    send_input((Input){INPUT_KEY, .key = KEY_TAB, .shift = true});
    assert_string_equal(gui.focus, "row.29");
}

TEST(a_slider_follows_pointer_and_keys_within_its_range)
{
    show_form(0, false);
    click("volume");
    assert_int_equal(page.volume, 50);
    gui_focus(&gui, "volume");
    for (int i = 0; i < 12; i++)
        press_key(KEY_RIGHT);
    press_key(KEY_LEFT);
    assert_int_equal(page.volume, 95);
}

TEST(a_popup_puts_the_page_out_of_reach)
{
    show_form(3, true);
    assert_null(tree_find(&gui.tree, "row.0"));
    press_key(KEY_TAB);
    press_key(KEY_TAB);
    assert_string_equal(gui.focus, "yes");
    send_input((Input){INPUT_PRESS, .at = {20, 20}});
    send_input((Input){INPUT_RELEASE, .at = {20, 20}});
    assert_false(page.asking || page.on);
}

TEST(a_double_click_does_not_reach_what_a_popup_covered)
{
    show_form(3, false);
    page.asking = true;
    lay_out();
    Vec at = {200, node("yes")->rect.y + 2};
    for (int i = 0; i < 3; i++) {
        assert_int_equal(page.presses, 0);
        clock_ms += i == 2 ? 1000 : 100;
        send_input((Input){INPUT_PRESS, .at = at});
        send_input((Input){INPUT_RELEASE, .at = at});
    }
    assert_int_equal(page.presses, 1);
}

static void crowd(void)
{
    for (int i = 0; i < 20000; i++)
        button(&gui, gui_window(&gui), (Button){.id = gui_format(&gui, "%d", i), "A long label"});
}

TEST(nothing_is_dropped_however_much_there_is)
{
    show(crowd);
    assert_int_equal(tree_count(&gui.tree), 20000);
    assert_int_equal(gui.list.count, 40000);
    assert_string_equal(gui.list.draws[39999].text, "A long label");
    assert_string_equal(tree_hit(&gui.tree, (Vec){5, 5})->id, "19999");
}

static void labels(void)
{
    const char *text = "ten chars. ten chars";
    label(&gui, (Rect){0, 0, 140, 20}, text, FONT_BODY, TONE_PLAIN, ALIGN_LEFT);
    label(&gui, (Rect){0, 0, 120, 20}, text, FONT_BODY, TONE_PLAIN, ALIGN_LEFT);
    label(&gui, (Rect){0, 0, 80, 40}, text, FONT_BODY, TONE_PLAIN, ALIGN_LEFT);
    label(&gui, (Rect){0, 0, 80, 20}, text, FONT_BODY, TONE_PLAIN, ALIGN_LEFT);
}

TEST(a_label_shrinks_wraps_or_is_cut_but_the_tree_has_it_whole)
{
    show(labels);
    const Draw *draws = gui.list.draws;
    assert_true(draws[0].font.size == 14 && draws[0].wrap == 0);
    assert_true(draws[1].font.size == 12 && draws[1].wrap == 0);
    assert_true(draws[2].font.size == 14 && draws[2].lines == 2);
    assert_true(draws[3].wrap == 80 && draws[3].lines == 1);
    assert_string_equal(tree_node(&gui.tree, 3)->label, "ten chars. ten chars");
}

TEST(each_side_has_an_edge_in_a_dark_window_and_in_a_light_one)
{
    Look look;
    look_init(&look);
    for (Rgba grey = 0; grey < 0x100; grey += 0xEE) {
        Rgba window = look.inks[INK_BACKGROUND] = grey * 0x01010100 + 0xFF;
        Styles styles = styles_of(&look);
        for (int role = STYLE_BLACK; role <= STYLE_WHITE; role++) {
            Style style = styles.roles[role];
            assert_true(color_contrast(color_over(style.border, style.fill), window) >= 3);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tree_gives_role_label_value_and_state),
        cmocka_unit_test(a_click_fires_once_and_only_where_it_began),
        cmocka_unit_test(a_second_device_cannot_end_a_press),
        cmocka_unit_test(a_drag_scrolls_and_presses_nothing),
        cmocka_unit_test(tab_skips_the_disabled_and_shows_each_stop),
        cmocka_unit_test(a_slider_follows_pointer_and_keys_within_its_range),
        cmocka_unit_test(a_popup_puts_the_page_out_of_reach),
        cmocka_unit_test(a_double_click_does_not_reach_what_a_popup_covered),
        cmocka_unit_test(nothing_is_dropped_however_much_there_is),
        cmocka_unit_test(a_label_shrinks_wraps_or_is_cut_but_the_tree_has_it_whole),
        cmocka_unit_test(each_side_has_an_edge_in_a_dark_window_and_in_a_light_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "tests/toolkit/fixture.h"

#include "game/toolkit/text_field.h"

enum { MAX_CHARACTERS = 30 };

static const Rect PLACE = {10, 10, 150, CONTROL_HEIGHT};
static TextField field;
static int entered;

static void page(void)
{
    entered += text_field(&gui, PLACE, (Node){.id = "name", .label = "Name"}, &field, "Nobody");
}

static void edit(const char *text)
{
    if (field.text)
        text_field_free(&field);
    text_field_init(&field, MAX_CHARACTERS);
    text_field_set(&field, text);
    show(page);
    press_key(KEY_TAB);
    press_key(KEY_END);
}

static void type(const char *text)
{
    send_input((Input){INPUT_TEXT, .text = text});
}

static void shortcut(char letter)
{
    send_input((Input){INPUT_KEY, .key = KEY_LETTER, letter, .control = true});
}

static void assert_text(const char *text)
{
    assert_string_equal(node("name")->value, text);
}

TEST(keys_edit_whole_characters_and_words)
{
    edit("Việt 五子");
    press_key(KEY_LEFT);
    press_key(KEY_BACKSPACE);
    type("棋");
    press_key(KEY_DELETE);
    assert_text("Việt 棋");
    send_input((Input){INPUT_KEY, .key = KEY_BACKSPACE, .control = true});
    assert_text("Việt ");
    press_key(KEY_ENTER);
    assert_int_equal(entered, 1);
}

TEST(the_selection_is_copied_cut_and_replaced)
{
    edit("one two");
    send_input((Input){INPUT_KEY, .key = KEY_LEFT, .shift = true, .control = true});
    shortcut('x');
    press_key(KEY_HOME);
    shortcut('v');
    assert_text("twoone ");
    shortcut('a');
    shortcut('c');
    type("%s");
    shortcut('v');
    assert_text("%stwoone ");
}

TEST(the_pointer_places_the_caret_and_selects)
{
    edit("one two three");
    send_input((Input){INPUT_PRESS, .at = {22 + 7, 30}, 1});
    send_input((Input){INPUT_MOVE, .at = {22 + 21, 200}});
    send_input((Input){INPUT_RELEASE, .at = {22 + 21, 200}});
    type("h");
    assert_text("oh two three");
    send_input((Input){INPUT_PRESS, .at = {22 + 28, 30}, 2});
    type("2");
    assert_text("oh 2 three");
}

TEST(pasted_text_becomes_one_valid_line)
{
    edit("");
    TEST_CLIPBOARD.set("\xEF\xBB\xBF\r\na\r\n\tb\xFF\n");
    shortcut('v');
    assert_text("a b\xEF\xBF\xBD");
}

TEST(too_much_text_is_refused_whole_and_says_so)
{
    edit("name");
    type("五子棋五子棋五子棋五子棋五子棋五子棋五子棋五子棋五子棋");
    assert_text("name");
    assert_string_equal(tree_node(&gui.tree, 1)->label, "Too long");
    type("s");
    assert_int_equal(tree_count(&gui.tree), 1);
}

TEST(a_pre_edit_shows_at_the_caret_until_it_is_committed)
{
    edit("ab");
    press_key(KEY_LEFT);
    float before = gui.caret.x;
    send_input((Input){INPUT_PREEDIT, .text = "ごも", .cursor = 1});
    press_key(KEY_BACKSPACE);
    assert_text("ab");
    assert_float_equal(gui.caret.x, before + 7, 0.01);
    int shown = 0;
    for (int i = 0; i < gui.list.count; i++)
        shown += g_strcmp0(gui.list.draws[i].text, "aごもb") == 0;
    assert_int_equal(shown, 1);
    type("五目");
    assert_text("a五目b");
    assert_int_equal(field.preedit->len, 0);
}

TEST(text_is_wanted_only_while_it_has_the_focus)
{
    edit("");
    assert_true(gui.caret.h > 0);
    press_key(KEY_ESCAPE);
    assert_true(gui.caret.h == 0);
    type("x");
    assert_text("");
}

TEST(any_input_leaves_valid_text_and_the_caret_in_sight)
{
    static const char *const texts[] = {"a", " ", "é", "五子棋", "😀", "\xE4\xBA", "", "long words"};
    GRand *random = g_rand_new_with_seed(11);
    edit("");
    for (int i = 0; i < 20000; i++) {
        static const InputKind kinds[] = {INPUT_KEY,     INPUT_KEY,   INPUT_KEY, INPUT_TEXT,
                                          INPUT_PREEDIT, INPUT_PRESS, INPUT_MOVE};
        Input input = {kinds[g_rand_int_range(random, 0, G_N_ELEMENTS(kinds))],
                       .at = {(float)g_rand_int_range(random, 11, 159), 30},
                       g_rand_int_range(random, 1, 4)};
        input.key = (Key)g_rand_int_range(random, 0, KEY_LETTER + 1);
        input.letter = "acxv"[g_rand_int_range(random, 0, 4)];
        input.shift = g_rand_boolean(random);
        input.control = g_rand_boolean(random);
        input.text = texts[g_rand_int_range(random, 0, G_N_ELEMENTS(texts))];
        input.cursor = g_rand_int_range(random, -1, 9);
        gui_focus(&gui, "name");
        send_input(input);
        assert_true(MAX(field.caret, field.anchor) <= field.text->len);
        assert_true(g_utf8_strlen(field.text->str, -1) <= MAX_CHARACTERS);
        assert_true(g_utf8_validate(field.text->str, -1, NULL));
        assert_true(g_utf8_validate(field.text->str + field.caret, -1, NULL));
        assert_true(!gui.focus || rect_contains(PLACE, rect_center(gui.caret)));
    }
    g_rand_free(random);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_edit_whole_characters_and_words),
        cmocka_unit_test(the_selection_is_copied_cut_and_replaced),
        cmocka_unit_test(the_pointer_places_the_caret_and_selects),
        cmocka_unit_test(pasted_text_becomes_one_valid_line),
        cmocka_unit_test(too_much_text_is_refused_whole_and_says_so),
        cmocka_unit_test(a_pre_edit_shows_at_the_caret_until_it_is_committed),
        cmocka_unit_test(text_is_wanted_only_while_it_has_the_focus),
        cmocka_unit_test(any_input_leaves_valid_text_and_the_caret_in_sight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

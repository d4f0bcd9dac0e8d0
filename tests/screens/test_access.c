/* What a screen reader is shown and told, and what it can do. */
#include "tests/screens/fixture.h"

#include "game/screens/access/narrator.h"
#include "game/screens/access/operate.h"
#include "game/screens/access/outliner.h"
#include "tests/model/study.h"

#include <string.h>

static Outliner outliner;
static Narrator narrator;
static char *said;

static int set_up(void **state G_GNUC_UNUSED)
{
    outliner_init(&outliner);
    narrator_init(&narrator);
    return 0;
}

static int tear_down(void **state G_GNUC_UNUSED)
{
    outliner_free(&outliner);
    narrator_free(&narrator);
    g_free(said);
    return 0;
}

static const Outline *outline_of(const Stage *stage)
{
    return outliner_make(&outliner, &stage->ui, 1);
}

static const Item *find(const Outline *outline, const char *handle)
{
    for (int i = 0; i < outline->count; i++) {
        if (strcmp(outline->items[i].handle, handle) == 0)
            return &outline->items[i];
    }
    return NULL;
}

static const Item *item(const Stage *stage, const char *handle)
{
    const Item *found = find(outline_of(stage), handle);
    assert_non_null(found);
    return found;
}

static const char *focus_name(const Stage *stage)
{
    const Outline *outline = outline_of(stage);
    return outline_item(outline, outline->focus)->name;
}

static const char *hear(Stage *stage)
{
    g_free(said);
    said = narrator_follow(&narrator, &stage->ui);
    return said ? said : "";
}

static void assert_hears(Stage *stage, const char *part)
{
    if (!strstr(hear(stage), part))
        fail_msg("\"%s\" is not in \"%s\"", part, said ? said : "");
}

static void ask(Stage *stage, const char *handle, ReaderRequest request)
{
    const Outline *outline = outline_of(stage);
    assert_non_null(find(outline, handle));
    request.id = find(outline, handle)->id;
    stage_act(stage, ui_operate(&stage->ui, outline, &request));
}

static void press(Stage *stage, const char *handle)
{
    ask(stage, handle, (ReaderRequest){.kind = REQUEST_PRESS});
}

static const char *hear_key(Stage *stage, char letter)
{
    hear(stage);
    stage_input(stage, (Input){INPUT_KEY, .key = KEY_LETTER, letter, .control = true});
    return hear(stage);
}

static Stage *open_round(Terms terms, const char *moves)
{
    AppStart *start = fixture_start("human", 4);
    settings_set_terms(fixture_settings(), terms);
    App *app = fixture_launch(start);
    play_moves(app, moves);
    Stage *stage = stage_open(app, 1280, 800, 1);
    hear(stage);
    return stage;
}

static Stage *open_scene(const char *name)
{
    int scene = 0;
    while (strcmp(scene_name(scene), name) != 0)
        scene++;
    Stage *stage = scene_open(scene, 1280, 800, 1, 4);
    hear(stage);
    return stage;
}

static bool has_words(const char *text)
{
    for (; *text; text = g_utf8_next_char(text)) {
        if (g_unichar_isalnum(g_utf8_get_char(text)))
            return true;
    }
    return false;
}

static int count_faults(const Stage *stage, const char *scene)
{
    static const ItemRole roles[] = {
        [ROLE_BUTTON] = ITEM_BUTTON, [ROLE_RADIO] = ITEM_RADIO,
        [ROLE_SWITCH] = ITEM_SWITCH, [ROLE_SLIDER] = ITEM_SLIDER,
        [ROLE_CANVAS] = ITEM_CANVAS, [ROLE_TEXT_FIELD] = ITEM_TEXT_FIELD};
    const Tree *tree = &stage->ui.gui.tree;
    const Outline *outline = outline_of(stage);
    int faults = 0;
    for (int i = tree->first_live; i < tree_count(tree); i++) {
        const Node *node = tree_node(tree, i);
        if (node->role < ROLE_BUTTON || node->state & STATE_POINTER_ONLY ||
            node == facts_control(&stage->ui.board, tree))
            continue;
        const Item *shown = find(outline, node->id);
        if (shown && shown->role == roles[node->role] &&
            !(shown->state & ITEM_DISABLED) == !(node->state & STATE_DISABLED) &&
            !(shown->state & ITEM_CHECKED) == !(node->state & STATE_CHECKED) &&
            (outline->focus == shown->id) == !!(node->state & STATE_FOCUSED))
            continue;
        print_error("%s: %s lacks its role or state\n", scene, node->id);
        faults++;
    }
    for (int i = 1; i < outline->count; i++) {
        const Item *shown = &outline->items[i];
        assert_ptr_equal(outline_child(outline, outline_item(outline, shown->parent), shown->place),
                         shown);
        if (shown->role == ITEM_GROUP || shown->role == ITEM_SCROLL || shown->role == ITEM_LABEL ||
            has_words(shown->name))
            continue;
        print_error("%s: item %d (%s) has no name\n", scene, i, shown->handle);
        faults++;
    }
    return faults;
}

TEST(every_control_of_every_scene_has_a_name_a_role_and_a_state)
{
    int faults = 0;
    for (int scene = 0; scene < scene_count(); scene++) {
        faults += count_faults(scene_open(scene, 1280, 800, 1, 4), scene_name(scene));
        faults += count_faults(scene_open(scene, 360, 640, 1, 4), scene_name(scene));
    }
    assert_int_equal(faults, 0);
}

TEST(the_board_is_a_grid_that_says_what_is_on_each_point)
{
    Stage *stage = open_round((Terms){RULE_RENJU, .size = 15}, "h8 a1 i8 a3 j9 a5 j10 o15");
    const Outline *outline = outline_of(stage);
    const Item *grid = find(outline, "board");
    assert_int_equal(grid->side, 15);
    assert_int_equal(grid->child_count, 225);
    assert_string_equal(outline_child(outline, grid, 0)->name, "A15, empty");
    assert_string_equal(outline_child(outline, grid, 14)->name, "O15, White");
    assert_string_equal(outline_child(outline, grid, 210)->name, "A1, White");
    assert_string_equal(find(outline, "J8")->name, "J8, empty, Forbidden for Black");
    Vec at = stage_point(stage, "c4");
    assert_string_equal(outline_child_at(outline, grid, (int)at.x, (int)at.y)->handle, "C4");
    assert_string_equal(focus_name(stage), "H8, Black");
    stage_key(stage, KEY_UP);
    assert_string_equal(focus_name(stage), "H9, empty");
    press(stage, "J8");
    assert_hears(stage, "J8 would make two open threes at once.");
}

TEST(an_item_keeps_its_id_while_others_come_and_go)
{
    Stage *stage = open_round(terms_plain(15), "");
    int before = item(stage, "settings")->id;
    press(stage, "H8");
    assert_int_equal(item(stage, "settings")->id, before);
}

TEST(moves_threats_and_the_result_are_announced_once)
{
    Stage *stage = open_round(terms_plain(15), "h8 a1 i8");
    press(stage, "A3");
    assert_hears(stage, "White at A3. Black to move");
    assert_string_equal(hear(stage), "");
    press(stage, "J8");
    assert_hears(stage, "Black: open three, H8 I8 J8");
    press(stage, "take-back");
    assert_hears(stage, "Last move: White at A3");
    stage_play(stage, "j8 a5 k8 a7");
    assert_hears(stage, "White at A7");
    press(stage, "L8");
    assert_hears(stage, "Black at L8. Black wins, H8 to L8");
    stage_wait(stage, 5000);
    assert_hears(stage, "that decided the round.");
    stage_wait(stage, 5000);
    assert_string_equal(hear(stage), "");
    assert_string_equal(item(stage, "J8")->name, "J8, Black, winning line");
    stage_input(stage, (Input){INPUT_KEY, .key = KEY_LEFT, .shift = true});
    assert_string_equal(hear(stage), "K8, Black, winning line");
}

TEST(a_clock_is_told_with_the_turn_and_as_it_runs_low)
{
    Stage *stage = open_round((Terms){.size = 15, .clock = {180000, 0}}, "");
    press(stage, "H8");
    assert_hears(stage, "3 minutes left");
    stage_wait(stage, 100000);
    assert_string_equal(hear(stage), "");
    stage_wait(stage, 20000);
    assert_string_equal(hear(stage), "60 seconds left");
    stage_wait(stage, 1000);
    assert_string_equal(hear(stage), "");
    stage_wait(stage, 49000);
    assert_string_equal(hear(stage), "10 seconds left");
    assert_non_null(strstr(hear_key(stage, 'i'), "time left, 0:10"));
}

TEST(keys_read_the_board_out)
{
    Stage *stage = open_round(terms_plain(15), "h8 i8 g8 i9 e8 g9");
    assert_string_equal(hear_key(stage, 'l'), "Last move: White at G9");
    assert_string_equal(hear_key(stage, 'l'), "Last move: White at G9");
    assert_string_equal(hear_key(stage, 'b'), "Black at E8 G8 H8. White at G9 I8 I9");
    assert_string_equal(hear_key(stage, 'k'),
                        "H8, Black. Row: Black at E8, Black at G8 H8, White at I8. "
                        "Column: Black at H8. Rising diagonal: Black at H8, White at I9. "
                        "Falling diagonal: White at G9, Black at H8");
    ask(stage, "A15", (ReaderRequest){.kind = REQUEST_FOCUS});
    assert_string_equal(hear_key(stage, 'k'),
                        "A15, empty. Row: empty. Column: empty. Rising diagonal: empty. "
                        "Falling diagonal: White at G9, Black at H8");
    assert_int_equal(app_game(stage->app)->count, 6);
}

TEST(a_page_is_named_as_it_opens_and_read_by_a_key)
{
    Stage *stage = open_round(terms_plain(15), "");
    press(stage, "learn");
    press(stage, "help");
    assert_string_equal(hear(stage), "How to play");
    assert_non_null(strstr(hear_key(stage, 'i'), "Make five in a row. Take turns"));
}

TEST(a_dialog_hides_what_is_behind_it)
{
    Stage *stage = open_round(terms_plain(15), "h8");
    const Outline *before = outline_of(stage);
    ReaderRequest late = {REQUEST_PRESS, .id = find(before, "A1")->id};
    stage_act(stage, ACT(ACTION_NEW_MATCH));
    stage_act(stage, ui_operate(&stage->ui, before, &late));
    assert_int_equal(app_game(stage->app)->count, 1);
    assert_hears(stage, stage->app->dialog.text.text);
    assert_null(find(outline_of(stage), "board"));
    press(stage, "decline");
    assert_string_equal(hear(stage), "");
    press(stage, "menu");
    press(stage, "popup.outside");
    assert_false(stage_has(stage, "popup"));
}

TEST(switches_sliders_and_fields_are_worked)
{
    Stage *stage = open_scene("senses");
    ask(stage, "volume", (ReaderRequest){REQUEST_SLIDE, .position = 30});
    assert_int_equal(stage->app->settings.volume, 30);
    ask(stage, "volume", (ReaderRequest){REQUEST_SLIDE, .position = 5000});
    assert_int_equal(item(stage, "volume")->position, 100);
    press(stage, "sound");
    assert_false(item(stage, "sound")->state & ITEM_CHECKED);

    stage = open_scene("games");
    ask(stage, "search", (ReaderRequest){REQUEST_TYPE, .text = "first"});
    ask(stage, "search", (ReaderRequest){REQUEST_TYPE, .text = "五子\xFF"});
    assert_string_equal(item(stage, "search")->value, "五子\uFFFD");
    assert_int_equal(item(stage, "search")->caret, 3);
}

TEST(a_stepper_says_its_new_value)
{
    Stage *stage = open_scene("rules");
    ask(stage, "size.more", (ReaderRequest){.kind = REQUEST_FOCUS});
    hear(stage);
    stage_key(stage, KEY_ENTER);
    assert_hears(stage, "16");
}

TEST(review_says_each_move_once_and_has_a_cursor)
{
    Stage *stage = open_scene("record");
    stage_key(stage, KEY_HOME);
    hear(stage);
    stage_key(stage, KEY_RIGHT);
    assert_string_equal(hear(stage), "Move 1 of 9, Black at H8");
    stage_input(stage, (Input){INPUT_KEY, .key = KEY_UP, .shift = true});
    assert_string_equal(focus_name(stage), "H9, empty");
}

TEST(review_names_a_mistake_as_it_is_stepped_to)
{
    Stage *stage = open_scene("coach");
    stage_key(stage, KEY_LEFT);
    assert_null(strstr(hear(stage), "losing move"));
    stage_key(stage, KEY_RIGHT);
    assert_hears(stage, ", losing move");
}

TEST(the_coach_says_each_stone_of_its_line_once)
{
    Stage *stage = open_scene("coach");
    press(stage, "proof");
    hear(stage);
    press(stage, "line.next");
    g_auto(GStrv) sentences = g_strsplit(hear(stage), ". ", -1);
    assert_non_null(strstr(sentences[0], " at "));
    assert_true(g_str_has_prefix(sentences[1], "Stone 2 of "));
}

TEST(practice_is_not_announced_as_an_opening)
{
    Stage *stage = open_scene("coach");
    press(stage, "try-again");
    assert_hears(stage, "Find a better move.");
    assert_null(strstr(said, "Free"));
}

TEST(a_new_study_says_once_that_it_is_not_saved)
{
    Stage *stage = open_round(terms_plain(15), "");
    study_with(stage->app, NULL);
    stage_wait(stage, 0);
    hear(stage);
    press(stage, "C3");
    assert_hears(stage, "Not saved");
    assert_null(strstr(said, "Not saved, Not saved"));
}

TEST(study_is_played_by_the_cursor)
{
    Stage *stage = open_round(terms_plain(15), "");
    study_with(stage->app, "(;GM[4]SZ[15])");
    stage_wait(stage, 0);
    assert_int_equal(stage->app->screen, SCREEN_STUDY);
    press(stage, "C3");
    assert_hears(stage, "White to move");
    stage_input(stage, (Input){INPUT_KEY, .key = KEY_RIGHT, .shift = true});
    stage_key(stage, KEY_ENTER);
    assert_hears(stage, "White at D3");
    assert_string_equal(focus_name(stage), "D3, White, move 2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_control_of_every_scene_has_a_name_a_role_and_a_state),
        cmocka_unit_test(the_board_is_a_grid_that_says_what_is_on_each_point),
        cmocka_unit_test(an_item_keeps_its_id_while_others_come_and_go),
        cmocka_unit_test(moves_threats_and_the_result_are_announced_once),
        cmocka_unit_test(a_clock_is_told_with_the_turn_and_as_it_runs_low),
        cmocka_unit_test(keys_read_the_board_out),
        cmocka_unit_test(a_page_is_named_as_it_opens_and_read_by_a_key),
        cmocka_unit_test(a_dialog_hides_what_is_behind_it),
        cmocka_unit_test(switches_sliders_and_fields_are_worked),
        cmocka_unit_test(a_stepper_says_its_new_value),
        cmocka_unit_test(review_says_each_move_once_and_has_a_cursor),
        cmocka_unit_test(review_names_a_mistake_as_it_is_stepped_to),
        cmocka_unit_test(the_coach_says_each_stone_of_its_line_once),
        cmocka_unit_test(practice_is_not_announced_as_an_opening),
        cmocka_unit_test(a_new_study_says_once_that_it_is_not_saved),
        cmocka_unit_test(study_is_played_by_the_cursor),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}

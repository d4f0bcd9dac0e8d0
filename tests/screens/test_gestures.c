#include "tests/screens/fixture.h"

#include "engine/rules/notation.h"

#include <string.h>

static Stage *open_board(const char *moves)
{
    App *app = fixture_started("human");
    play_moves(app, moves);
    return stage_open(app, 1280, 800, 1);
}

static void assert_moves(const Stage *stage, const char *moves)
{
    g_autofree char *played = record_copy_text(app_game(stage->app));
    assert_string_equal(played, moves);
}

static void assert_pending(const Stage *stage, const char *name)
{
    assert_true(stage->ui.view.has_pending);
    assert_string_equal(point_name(stage->ui.view.pending, 15).text, name);
}

static bool shows(const Stage *stage, const char *text)
{
    const DrawList *list = &stage->ui.frame.list;
    for (int i = 0; i < list->count; i++) {
        if (list->draws[i].text && strcmp(list->draws[i].text, text) == 0)
            return true;
    }
    return false;
}

static Vec center_of(const Stage *stage, Action action)
{
    const Control *control = frame_find_control(&stage->ui.frame, action);
    assert_non_null(control);
    return rect_center(control->rect);
}

static void drag(Stage *stage, const char *from, const char *via, const char *to)
{
    stage_act(stage, ui_press(&stage->ui, DEVICE_TOUCH, stage_point(stage, from)));
    stage_act(stage, ui_move(&stage->ui, DEVICE_TOUCH, stage_point(stage, via)));
    stage_act(stage, ui_move(&stage->ui, DEVICE_TOUCH, stage_point(stage, to)));
    stage_act(stage, ui_release(&stage->ui, DEVICE_TOUCH, stage_point(stage, to)));
}

static void type(Stage *stage, const char *text)
{
    for (; *text; text++)
        ui_type(&stage->ui, *text);
    stage_key(stage, KEY_ENTER);
}

TEST(confirmation_follows_the_device_of_each_press)
{
    Stage *stage = open_board("");
    stage_tap(stage, DEVICE_TOUCH, stage_point(stage, "h8"));
    stage_tap(stage, DEVICE_TOUCH, stage_point(stage, "k11"));
    assert_true(shows(stage, "K11") && shows(stage, "Place at K11"));
    stage_tap(stage, DEVICE_TOUCH, stage_point(stage, "k11"));
    stage_tap(stage, DEVICE_MOUSE, stage_point(stage, "a1"));
    assert_moves(stage, "k11a1");
    stage_act(stage, ACT(ACTION_TOGGLE, SWITCH_TOUCH));
    stage_act(stage, ACT(ACTION_TOGGLE, SWITCH_MOUSE));
    stage_tap(stage, DEVICE_TOUCH, stage_point(stage, "o15"));
    stage_tap(stage, DEVICE_MOUSE, stage_point(stage, "b2"));
    assert_moves(stage, "k11a1o15");
    stage_tap(stage, DEVICE_MOUSE, center_of(stage, ACT(ACTION_PLACE)));
    assert_moves(stage, "k11a1o15b2");
}

TEST(a_drag_skips_stones_and_never_plays)
{
    Stage *stage = open_board("h8");
    drag(stage, "f8", "g8", "h8");
    assert_pending(stage, "G8");
    drag(stage, "g8", "g10", "g8");
    stage_tap(stage, DEVICE_TOUCH, stage_point(stage, "h8"));
    assert_pending(stage, "G8");
    stage_key(stage, KEY_ESCAPE);
    assert_false(stage->ui.view.has_pending);
    assert_moves(stage, "h8");
}

TEST(a_second_tap_on_place_hits_no_other_button)
{
    App *app = fixture_started("human");
    Stage *stage = stage_open(app, 360, 640, 1);
    stage_tap(stage, DEVICE_TOUCH, stage_point(stage, "h8"));
    Vec place = center_of(stage, ACT(ACTION_PLACE));
    stage_tap(stage, DEVICE_TOUCH, place);
    stage_tap(stage, DEVICE_TOUCH, place);
    assert_moves(stage, "h8");
}

TEST(a_double_click_on_play_again_plays_no_stone)
{
    Stage *stage = open_board(BLACK_WINS);
    stage_wait(stage, 5000);
    Vec again = center_of(stage, ACT(ACTION_PLAY_AGAIN));
    stage_tap(stage, DEVICE_MOUSE, again);
    stage_tap(stage, DEVICE_MOUSE, again);
    assert_int_equal(app_game(stage->app)->count, 0);
    stage_wait(stage, 1000);
    stage_tap(stage, DEVICE_MOUSE, again);
    assert_int_equal(app_game(stage->app)->count, 1);
}

TEST(keys_play_by_cursor_and_by_name)
{
    Stage *stage = open_board("");
    stage_key(stage, KEY_RIGHT);
    stage_key(stage, KEY_UP);
    stage_key(stage, KEY_SPACE);
    type(stage, "a15");
    type(stage, "h16");
    type(stage, "h100");
    type(stage, "z3");
    type(stage, "c");
    type(stage, "O1");
    assert_moves(stage, "i9a15o1");
}

TEST(only_a_fresh_enter_after_the_card_plays_again)
{
    Stage *stage = open_board(BLACK_WINS);
    stage_key(stage, KEY_ENTER);
    stage_wait(stage, 5000);
    stage_act(stage, ui_key(&stage->ui, KEY_ENTER, true));
    assert_true(shows(stage, "Play again · Seat two takes black"));
    assert_true(shows(stage, "Move 7, at K8, made the open four that decided the round."));
    stage_key(stage, KEY_ENTER);
    assert_int_equal(match_round_number(&stage->app->match_session.match), 2);
}

TEST(a_note_folds_reopens_and_goes)
{
    Stage *stage = open_board("h8 a1 i8 a3 j8");
    assert_true(shows(stage, "Black: open three") && shows(stage, "H8 I8 J8"));
    stage_wait(stage, 6000);
    assert_true(shows(stage, "Open three") && !shows(stage, "H8 I8 J8"));
    stage_tap(stage, DEVICE_MOUSE, center_of(stage, ACT(ACTION_SHOW_NOTE)));
    assert_true(shows(stage, "H8 I8 J8"));
    stage_tap(stage, DEVICE_MOUSE, stage_point(stage, "k8"));
    assert_false(shows(stage, "Open three") || shows(stage, "H8 I8 J8"));
}

static int sweep_lines(const Stage *stage)
{
    const DrawList *list = &stage->ui.frame.list;
    int count = 0;
    for (int i = 0; i < list->count; i++)
        count += list->draws[i].kind == DRAW_LINE;
    return count;
}

TEST(no_line_runs_through_a_stone_that_was_taken_back)
{
    Stage *stage = open_board(BLACK_WINS);
    stage_wait(stage, 400);
    assert_true(sweep_lines(stage) > 0);
    stage_act(stage, ACT(ACTION_TAKE_BACK));
    assert_int_equal(sweep_lines(stage), 0);
    stage_wait(stage, 5000);
    assert_true(stage->ui.frame.card.w == 0);
}

TEST(a_full_board_raises_the_draw_card)
{
    Stage *stage = open_board("");
    stage_act(stage, ACT(ACTION_BOARD_SIZE, 9));
    /* Pairs of columns, with the colours swapped in every row, make no five. */
    int next[2] = {0, 0};
    for (int move = 0; move < 81; move++) {
        int *at = &next[move % 2];
        while ((*at % 9 / 2 + *at / 9) % 2 != move % 2)
            ++*at;
        stage_act(stage, action_play((Point){*at % 9, *at / 9}));
        ++*at;
    }
    stage_wait(stage, 5000);
    assert_true(shows(stage, "Every point is taken, and nobody has a winning line.") &&
                shows(stage, "Round 1 · Move 81 · 1 drawn"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(confirmation_follows_the_device_of_each_press),
        cmocka_unit_test(a_drag_skips_stones_and_never_plays),
        cmocka_unit_test(a_second_tap_on_place_hits_no_other_button),
        cmocka_unit_test(a_double_click_on_play_again_plays_no_stone),
        cmocka_unit_test(keys_play_by_cursor_and_by_name),
        cmocka_unit_test(only_a_fresh_enter_after_the_card_plays_again),
        cmocka_unit_test(a_note_folds_reopens_and_goes),
        cmocka_unit_test(no_line_runs_through_a_stone_that_was_taken_back),
        cmocka_unit_test(a_full_board_raises_the_draw_card),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "tests/screens/fixture.h"

#include "engine/rules/notation.h"

static Stage *open_board(const char *moves)
{
    App *app = fixture_started("human");
    play_moves(app, moves);
    return stage_open(app, 1280, 800, 1);
}

static void assert_pending(const Stage *stage, const char *name)
{
    assert_true(stage->ui.play.aim.has_pending);
    assert_string_equal(point_name(stage->ui.play.aim.pending, 15).text, name);
}

static Vec center_of(const Stage *stage, const char *id)
{
    return rect_center(stage_node(stage, id)->rect);
}

static void drag(Stage *stage, const char *from, const char *via, const char *to)
{
    stage_input(stage, (Input){INPUT_PRESS, DEVICE_TOUCH, .at = stage_point(stage, from)});
    stage_input(stage, (Input){INPUT_MOVE, DEVICE_TOUCH, .at = stage_point(stage, via)});
    stage_input(stage, (Input){INPUT_MOVE, DEVICE_TOUCH, .at = stage_point(stage, to)});
    stage_input(stage, (Input){INPUT_RELEASE, DEVICE_TOUCH, .at = stage_point(stage, to)});
}

static void type(Stage *stage, const char *text)
{
    for (; *text; text++)
        stage_input(stage, (Input){INPUT_KEY, .key = KEY_LETTER, *text});
    stage_key(stage, KEY_ENTER);
}

TEST(confirmation_follows_the_device_of_each_press)
{
    Stage *stage = open_board("");
    stage_tap(stage, DEVICE_TOUCH, stage_point(stage, "h8"));
    stage_tap(stage, DEVICE_TOUCH, stage_point(stage, "k11"));
    assert_true(stage_shows(stage, "K11") && stage_shows(stage, "Place at K11"));
    stage_tap(stage, DEVICE_TOUCH, stage_point(stage, "k11"));
    stage_tap(stage, DEVICE_MOUSE, stage_point(stage, "a1"));
    assert_moves(stage, "k11 a1");
    stage_act(stage, ACT(ACTION_TOGGLE, SWITCH_TOUCH));
    stage_act(stage, ACT(ACTION_TOGGLE, SWITCH_MOUSE));
    stage_tap(stage, DEVICE_TOUCH, stage_point(stage, "o15"));
    stage_tap(stage, DEVICE_MOUSE, stage_point(stage, "b2"));
    assert_moves(stage, "k11 a1 o15");
    stage_tap(stage, DEVICE_MOUSE, center_of(stage, "place"));
    assert_moves(stage, "k11 a1 o15 b2");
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
    assert_false(stage->ui.play.aim.has_pending);
    assert_moves(stage, "h8");
}

TEST(a_second_tap_on_place_hits_no_other_button)
{
    App *app = fixture_started("human");
    Stage *stage = stage_open(app, 360, 640, 1);
    stage_tap(stage, DEVICE_TOUCH, stage_point(stage, "h8"));
    Vec place = center_of(stage, "place");
    stage_tap(stage, DEVICE_TOUCH, place);
    stage_tap(stage, DEVICE_TOUCH, place);
    assert_moves(stage, "h8");
}

TEST(a_double_click_on_a_question_plays_no_stone)
{
    Stage *stage = open_board("a1");
    stage_act(stage, ACT(ACTION_NEW_MATCH));
    Vec keep = center_of(stage, "decline");
    stage_tap(stage, DEVICE_MOUSE, keep);
    stage_tap(stage, DEVICE_MOUSE, keep);
    assert_int_equal(app_game(stage->app)->count, 1);
    stage_wait(stage, 1000);
    stage_tap(stage, DEVICE_MOUSE, keep);
    assert_int_equal(app_game(stage->app)->count, 2);
}

TEST(restart_is_one_click_and_so_is_its_undoing)
{
    Stage *stage = open_board("h8 i9");
    stage_press(stage, "restart");
    assert_moves(stage, "");
    assert_string_equal(stage_node(stage, "take-back")->label, "Undo restart");
    stage_press(stage, "take-back");
    assert_moves(stage, "h8 i9");
}

TEST(the_move_list_names_each_shape_and_follows_the_game)
{
    Stage *stage = open_board(BLACK_WINS);
    assert_string_equal(stage_node(stage, "move.7")->label, "K8");
    assert_string_equal(stage_node(stage, "move.7")->value, "open four");
    assert_string_equal(stage_node(stage, "move.9")->value, "five");
    stage = open_board("");
    for (int i = 0; i < 60; i++)
        stage_act(stage, action_play((Point){i % 15, i / 15 * 2}));
    const Node *last = stage_node(stage, "move.60");
    assert_true(rect_bottom(last->rect) <= rect_bottom(last->clip));
    assert_false(stage_has(stage, "move.1"));
    for (int width = 1280; width > 1000; width -= 20) { /* two columns become one */
        stage->display.width = (float)width;
        stage_wait(stage, 0);
        assert_true(stage_has(stage, "move.60"));
    }
}

TEST(escape_or_a_tap_lowers_the_narrow_card)
{
    App *app = fixture_started("human");
    Stage *stage = stage_open(app, 360, 640, 1);
    stage_play(stage, BLACK_WINS);
    for (int way = 0; way < 3; way++) {
        stage_wait(stage, 5000);
        Rect card = stage_node(stage, "result")->rect;
        if (way == 0)
            stage_key(stage, KEY_ESCAPE);
        else
            stage_tap(stage, DEVICE_TOUCH,
                      way == 1 ? stage_point(stage, "c3") : (Vec){card.x + 40, card.y + 20});
        assert_true(!stage_has(stage, "result") && stage_shows(stage, "Settings"));
        stage_press(stage, "raise");
    }
    assert_moves(stage, BLACK_WINS);
}

TEST(errors_threats_and_information_look_different)
{
    Stage *stage = open_board("h8 a1 i8 a3 j8");
    const Rgba *inks = stage->app->look.inks;
    assert_int_equal(stage_draws_at(stage, center_of(stage, "note"), DRAW_BOX, inks[INK_NOTE]), 1);
    for (int error = 0; error < 2; error++) {
        app_notify(stage->app, error ? TOPIC_GENERAL : TOPIC_CONFIRMATION, "Something happened");
        stage_wait(stage, 0);
        Vec at = center_of(stage, "notice");
        assert_int_equal(stage_draws_at(stage, at, DRAW_BOX, inks[INK_ERROR]), error);
        assert_int_equal(stage_draws_at(stage, at, DRAW_BOX, inks[INK_NOTE]), 0);
        stage_press(stage, "notice");
    }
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
    type(stage, "o1");
    assert_moves(stage, "i9 a15 o1");
}

TEST(only_a_fresh_enter_after_the_card_plays_again)
{
    Stage *stage = open_board(BLACK_WINS);
    stage_key(stage, KEY_ENTER);
    stage_wait(stage, 5000);
    stage_input(stage, (Input){INPUT_KEY, .key = KEY_ENTER, .repeat = true});
    assert_true(stage_shows(stage, "Play again · Seat two takes black"));
    assert_true(stage_shows(stage, "Move 7, at K8, made the open four that decided the round."));
    stage_key(stage, KEY_ENTER);
    assert_int_equal(match_round_number(&stage->app->match_session.match), 2);
}

TEST(a_point_typed_too_late_does_not_play_again)
{
    for (int early = 0; early <= 2; early++) { /* characters typed before the round ends */
        Stage *stage = open_board("h8 h9 i8 i9 j8 j9 k8 g8");
        for (int i = 0; i < early; i++)
            stage_input(stage, (Input){INPUT_KEY, .key = KEY_LETTER, "a1"[i]});
        play_moves(stage->app, "l8");
        stage_wait(stage, 5000);
        type(stage, &"a1"[early]);
        assert_moves(stage, BLACK_WINS);
        stage_key(stage, KEY_ENTER);
        assert_moves(stage, "");
    }
}

TEST(a_note_folds_reopens_and_goes)
{
    Stage *stage = open_board("h8 a1 i8 a3 j8");
    assert_true(stage_shows(stage, "Black: open three") && stage_shows(stage, "H8 I8 J8"));
    stage_wait(stage, 6000);
    assert_true(stage_shows(stage, "Open three") && !stage_shows(stage, "H8 I8 J8"));
    stage_tap(stage, DEVICE_MOUSE, center_of(stage, "badge"));
    assert_true(stage_shows(stage, "H8 I8 J8"));
    stage_tap(stage, DEVICE_MOUSE, stage_point(stage, "k8"));
    assert_false(stage_shows(stage, "Open three") || stage_shows(stage, "H8 I8 J8"));
}

static int sweep_lines(const Stage *stage)
{
    const DrawList *list = &stage->ui.gui.list;
    int count = 0;
    for (int i = 0; i < list->count; i++)
        count += list->draws[i].kind == DRAW_LINE &&
                 list->draws[i].color == stage->app->look.inks[INK_SWEEP];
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
    assert_false(stage_has(stage, "result"));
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
    assert_true(stage_shows(stage, "Every point is taken, and nobody has a winning line.") &&
                stage_shows(stage, "Round 1 · Move 81 · 1 drawn"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(confirmation_follows_the_device_of_each_press),
        cmocka_unit_test(a_drag_skips_stones_and_never_plays),
        cmocka_unit_test(a_second_tap_on_place_hits_no_other_button),
        cmocka_unit_test(a_double_click_on_a_question_plays_no_stone),
        cmocka_unit_test(restart_is_one_click_and_so_is_its_undoing),
        cmocka_unit_test(the_move_list_names_each_shape_and_follows_the_game),
        cmocka_unit_test(escape_or_a_tap_lowers_the_narrow_card),
        cmocka_unit_test(errors_threats_and_information_look_different),
        cmocka_unit_test(keys_play_by_cursor_and_by_name),
        cmocka_unit_test(only_a_fresh_enter_after_the_card_plays_again),
        cmocka_unit_test(a_point_typed_too_late_does_not_play_again),
        cmocka_unit_test(a_note_folds_reopens_and_goes),
        cmocka_unit_test(no_line_runs_through_a_stone_that_was_taken_back),
        cmocka_unit_test(a_full_board_raises_the_draw_card),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

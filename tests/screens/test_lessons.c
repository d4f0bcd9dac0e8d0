#include "tests/screens/fixture.h"

#include "engine/rules/notation.h"
#include "game/model/learn/exercise.h"
#include "game/model/learn/lessons.h"

static Stage *open_lesson(const char *id, int width, int height)
{
    App *app = fixture_started("human");
    play_moves(app, "h8 i9");
    Stage *stage = stage_open(app, width, height, 1);
    stage_press(stage, "learn");
    stage_press(stage, id);
    return stage;
}

static void watch_answer(Stage *stage)
{
    while (exercise_next_tick(stage->app) != NEVER)
        stage_wait(stage, 500);
}

static Point hinted_point(Stage *stage)
{
    const Exercise *exercise = &stage->app->exercise;
    while (exercise_has_hint(stage->app))
        stage_press(stage, "hint");
    int i = 0;
    while (exercise->card.marks[i] != POINT_GOOD)
        assert_true(++i < BOARD_MAX_POINTS);
    return (Point){i % exercise->game.board.size, i / exercise->game.board.size};
}

static void solve_step(Stage *stage, const LessonStep *step)
{
    const Exercise *exercise = &stage->app->exercise;
    assert_true(stage_shows(stage, step->ask));
    while (exercise->phase == EXERCISE_ASKING) {
        if (step->task == TASK_COLOUR)
            stage_press(stage, step->color == STONE_BLACK ? "choice.0" : "choice.1");
        else
            stage_play(stage, point_name(hinted_point(stage), exercise->game.board.size).text);
        watch_answer(stage);
    }
    assert_int_equal(exercise->phase, EXERCISE_SOLVED);
    assert_true(stage_shows(stage, step->right));
}

TEST(the_hints_lead_through_every_lesson_in_a_small_window)
{
    Stage *stage = open_lesson("lesson.make-five", 360, 640);
    App *app = stage->app;
    int saves = writes_made[WRITE_MATCH];
    for (int i = 0; i < lessons_count(app); i++) {
        const Lesson *lesson = lessons_get(app, i);
        for (int step = 0; step < lesson->step_count; step++) {
            assert_false(lessons_is_done(app, i));
            assert_true(stage->ui.exercise.card.limit == 0); /* all its words are in sight */
            solve_step(stage, &lesson->steps[step]);
            assert_true(stage->ui.exercise.card.limit == 0);
            stage_press(stage, "next");
        }
        assert_true(lessons_is_done(app, i));
    }
    assert_int_equal(app->screen, SCREEN_LEARN);
    assert_int_equal(writes_made[WRITE_PROGRESS], lessons_count(app));
    assert_int_equal(writes_made[WRITE_MATCH], saves);
    stage_key(stage, KEY_ESCAPE);
    assert_true(app_shows_session(app));
    assert_moves(stage, "h8 i9");
}

TEST(a_wrong_move_is_answered_on_the_board_and_taken_back)
{
    Stage *stage = open_lesson("lesson.stop-a-four", 1280, 800);
    const Game *game = &stage->app->exercise.game;
    int stones = game->count;
    stage_play(stage, "b2");
    watch_answer(stage);
    assert_int_equal(game->result, RESULT_WHITE);
    assert_true(stage_shows(stage, "White makes five first."));
    assert_false(stage_has(stage, "next"));
    stage_key(stage, KEY_ENTER);
    assert_int_equal(game->count, stones);
    assert_true(stage_shows(stage, lessons_get(stage->app, 1)->steps[0].ask));
    stage_play(stage, "f9");
    assert_true(stage_has(stage, "next"));
}

TEST(a_slower_win_is_accepted_and_can_be_begun_again)
{
    Stage *stage = open_lesson("lesson.open-four", 1280, 800);
    stage_play(stage, "d6");
    stage_act(stage, action_play((Point){0, 0})); /* before White has replied */
    assert_true(board_is_free(&stage->app->exercise.game.board, (Point){0, 0}));
    stage_play(stage, "h6");
    stage_press(stage, "next");
    stage_play(stage, "g8");
    assert_true(stage_shows(stage, "You can still win, but more slowly"));
    stage_press(stage, "restart");
    assert_int_equal(stage->app->exercise.game.count, 12);
}

TEST(keys_and_a_finger_play_too)
{
    Stage *stage = open_lesson("lesson.make-five", 360, 640);
    stage_input(stage, (Input){INPUT_KEY, .key = KEY_LETTER, .letter = 'h'});
    stage_input(stage, (Input){INPUT_KEY, .key = KEY_LETTER, .letter = '6'});
    stage_key(stage, KEY_ENTER);
    assert_int_equal(stage->app->exercise.phase, EXERCISE_SOLVED);
    stage_key(stage, KEY_ENTER);
    stage_tap(stage, DEVICE_TOUCH, stage_point(stage, "h8"));
    assert_int_equal(stage->app->exercise.phase, EXERCISE_ASKING);
    stage_press(stage, "place");
    assert_int_equal(stage->app->exercise.phase, EXERCISE_SOLVED);
}

TEST(help_leads_back_to_the_step_and_shortcuts_spare_the_match)
{
    Stage *stage = open_lesson("lesson.make-five", 1280, 800);
    stage_key(stage, KEY_F1);
    stage_key(stage, KEY_ESCAPE);
    assert_int_equal(stage->app->screen, SCREEN_EXERCISE);
    for (const char *letter = "zrn"; *letter; letter++)
        stage_input(stage,
                    (Input){INPUT_KEY, .key = KEY_LETTER, .letter = *letter, .control = true});
    assert_int_equal(stage->app->dialog.kind, DIALOG_NONE);
    assert_int_equal(stage->app->screen, SCREEN_EXERCISE);
    assert_moves(stage, "h8 i9");
}

TEST(a_notice_leaves_the_board_and_the_buttons_in_reach)
{
    Stage *stage = open_lesson("lesson.make-five", 1280, 800);
    app_warn(stage->app, TOPIC_IMPORT, "The last problem of the file was left out.");
    stage_wait(stage, 0);
    Rect notice = stage_node(stage, "notice")->rect;
    assert_false(rect_overlaps(notice, stage_node(stage, "board")->rect));
    assert_false(rect_overlaps(notice, stage_node(stage, "hint")->rect));
}

TEST(nothing_is_loaded_until_learn_is_opened)
{
    Stage *stage = stage_open(fixture_started("human"), 1280, 800, 1);
    stage_wait(stage, 1000);
    assert_int_equal(lessons_count(stage->app), 0);
    stage_press(stage, "learn");
    assert_true(lessons_count(stage->app) >= 12);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hints_lead_through_every_lesson_in_a_small_window),
        cmocka_unit_test(a_wrong_move_is_answered_on_the_board_and_taken_back),
        cmocka_unit_test(a_slower_win_is_accepted_and_can_be_begun_again),
        cmocka_unit_test(keys_and_a_finger_play_too),
        cmocka_unit_test(help_leads_back_to_the_step_and_shortcuts_spare_the_match),
        cmocka_unit_test(a_notice_leaves_the_board_and_the_buttons_in_reach),
        cmocka_unit_test(nothing_is_loaded_until_learn_is_opened),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

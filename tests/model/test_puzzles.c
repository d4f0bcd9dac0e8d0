#include "tests/model/puzzles.h"

#include "engine/learn/puzzle_choice.h"
#include "game/model/learn/puzzles.h"
#include "tests/model/study.h"

#define OPEN_THREE "c1 h15 d1 a15 e1 o1"
#define PROBLEMS                                                                                   \
    "(;GM[4]SZ[15]AB[hh][ih][jh]AW[aa][ao][oa];B[kh];W[lh];B[gh])"                                 \
    "(;GM[4]SZ[15]AB[hh][ih][jh]AW[aa][ao]PL[W])"                                                  \
    "(;GM[4]SZ[15];B[hh];W[hi])"                                                                   \
    "(;GM[4]SZ[9];B[ee];W[aa];B[fe];W[ai];B[de];W[ia])"

static const Point CORNER = {14, 0}, G8 = {6, 7};

static App *on_learn_page(void)
{
    App *app = fixture_started("human");
    app_apply(app, ACT(ACTION_SCREEN, SCREEN_LEARN));
    return app;
}

static void pass_a_day(App *app)
{
    app_update(app, MESSAGE(MESSAGE_TIME, .time = {app->now, app->wall_seconds + 25 * 3600}));
}

/* A move that is proved to lose. */
static void blunder(App *app)
{
    const Challenge *challenge = &app->puzzles.now;
    for (int x = 0; x < challenge->board.size; x++) {
        Ruling ruling = {0};
        if (board_is_free(&challenge->board, (Point){x, 0}))
            challenge_judge(challenge, (Point){x, 0}, &ruling);
        if (ruling.kind == RULING_LOSES) {
            puzzle_play(app, (Point){x, 0});
            return;
        }
    }
    fail();
}

TEST(solving_the_days_puzzle_raises_the_rating_once)
{
    App *app = on_learn_page();
    app_apply(app, ACT(ACTION_DAILY_PUZZLE));
    assert_ptr_equal(app->puzzles.bundled, puzzle_of_day(app_today(app)));
    puzzle_finish(app);
    assert_int_equal(result_winner(app->exercise.game.result), app->puzzles.start.player);
    assert_int_equal(app->progress.daily_done, app_today(app));
    int rating = rating_value(&app->progress.puzzles);
    assert_true(rating > PROGRESS_FIRST_RATING);
    app_apply(app, ACT(ACTION_BACK));
    app_apply(app, ACT(ACTION_DAILY_PUZZLE));
    puzzle_finish(app);
    assert_int_equal(rating_value(&app->progress.puzzles), rating);
    assert_int_equal(app_game(app)->count, 0);
}

TEST(a_wrong_move_is_refuted_costs_once_and_brings_the_puzzle_back)
{
    App *app = on_learn_page();
    app_apply(app, ACT(ACTION_MORE_PUZZLES));
    const Puzzle *puzzle = app->puzzles.bundled;
    for (int i = 0; i < 2; i++) {
        blunder(app);
        assert_int_equal(app->exercise.phase, EXERCISE_WRONG);
        assert_int_equal(result_winner(app->exercise.game.result),
                         stone_other(app->puzzles.start.player));
        app_apply(app, ACT(ACTION_TAKE_BACK));
    }
    puzzle_finish(app);
    assert_true(rating_value(&app->progress.puzzles) < PROGRESS_FIRST_RATING);
    assert_int_equal(app->progress.puzzles.history->len, 1);
    app_apply(app, ACT(ACTION_EXERCISE_NEXT));
    assert_ptr_not_equal(app->puzzles.bundled, puzzle);
    app_apply(app, ACT(ACTION_BACK));
    pass_a_day(app);
    app_apply(app, ACT(ACTION_MORE_PUZZLES));
    assert_ptr_equal(app->puzzles.bundled, puzzle);
    puzzle_finish(app);
    assert_int_equal(app->progress.failed->len, 0);
}

static int count_marks(const App *app, PointMark mark)
{
    int count = 0;
    for (int i = 0; i < BOARD_MAX_POINTS; i++)
        count += app->exercise.card.marks[i] == mark;
    return count;
}

TEST(hints_come_in_three_steps_and_leave_the_rating_alone)
{
    App *app = on_learn_page();
    app_apply(app, ACT(ACTION_DAILY_PUZZLE));
    app_apply(app, ACT(ACTION_EXERCISE_HINT));
    assert_int_equal(count_marks(app, POINT_PLAIN), BOARD_MAX_POINTS);
    app_apply(app, ACT(ACTION_EXERCISE_HINT));
    assert_true(count_marks(app, POINT_RINGED) > 0 && count_marks(app, POINT_GOOD) == 0);
    app_apply(app, ACT(ACTION_EXERCISE_HINT));
    Point answer = app->puzzles.bundled->answers[0];
    assert_int_equal(app->exercise.card.marks[answer.y * 15 + answer.x], POINT_GOOD);
    assert_true(app->exercise.card.no_more_hints);
    puzzle_finish(app);
    assert_int_equal(app->progress.puzzles.history->len, 0);
    assert_int_equal(app->progress.failed->len, 1);
}

TEST(a_ruling_on_a_puzzle_that_was_left_is_dropped)
{
    App *app = on_learn_page();
    app_apply(app, ACT(ACTION_DAILY_PUZZLE));
    app_apply(app, action_play(app->puzzles.now.known.first));
    PuzzleWork late = app->puzzles.work;
    puzzles_do_work(&late, NULL);
    app_apply(app, ACT(ACTION_EXERCISE_NEXT));
    app_apply(app, action_play(app->puzzles.now.known.first));
    app_update(app, MESSAGE(MESSAGE_PUZZLE_WORK, .puzzle_work = &late));
    assert_int_equal(app->exercise.phase, EXERCISE_JUDGING);
    puzzle_serve(app);
    puzzle_finish(app);
}

TEST(a_lessons_move_waits_for_the_solver_and_is_dropped_if_the_lesson_is_left)
{
    App *app = on_learn_page();
    take_effects(app, EFFECT_LOAD_LESSONS);
    const Point five = {7, 5};
    app_apply(app, ACT(ACTION_LESSON, 0));
    app_apply(app, action_play(five));
    assert_int_equal(app->exercise.phase, EXERCISE_JUDGING);
    PuzzleWork late = app->puzzles.work;
    puzzles_do_work(&late, NULL);
    app_apply(app, ACT(ACTION_BACK));
    assert_int_equal(app->puzzles.work.task, PUZZLE_IDLE);
    app_apply(app, ACT(ACTION_LESSON, 0));
    app_update(app, MESSAGE(MESSAGE_PUZZLE_WORK, .puzzle_work = &late));
    assert_int_equal(app->exercise.phase, EXERCISE_ASKING);
    puzzle_play(app, five);
    assert_int_equal(app->exercise.phase, EXERCISE_SOLVED);
}

static void add_missed_win(App *app, const char *moves)
{
    Game game = round_of(moves, 15);
    progress_add_missed_win(&app->progress, &game.board, game_to_move(&game), app_today(app));
}

TEST(a_missed_win_leaves_the_list_once_it_is_solved_unaided)
{
    App *app = on_learn_page();
    const MissedWin *first;
    add_missed_win(app, OPEN_THREE);
    app_apply(app, ACT(ACTION_MISSED_WINS));
    puzzle_serve(app);
    app_apply(app, ACT(ACTION_EXERCISE_HINT));
    puzzle_finish(app);
    app_apply(app, ACT(ACTION_EXERCISE_NEXT));
    assert_int_equal(app->screen, SCREEN_LEARN);
    assert_int_equal(puzzles_missed_wins_due(app, &first), 0);

    pass_a_day(app);
    app_apply(app, ACT(ACTION_MISSED_WINS));
    puzzle_serve(app);
    puzzle_play(app, CORNER);
    assert_non_null(strstr(app->exercise.card.text.text, "does not count against you"));
    app_apply(app, ACT(ACTION_TAKE_BACK));
    puzzle_finish(app);
    assert_int_equal(app->progress.missed_wins->len, 0);
}

TEST(a_missed_win_that_cannot_be_confirmed_is_said_to_leave_the_list)
{
    App *app = on_learn_page();
    add_missed_win(app, "a1 o15");
    add_missed_win(app, OPEN_THREE);
    app_apply(app, ACT(ACTION_MISSED_WINS));
    puzzle_serve(app);
    assert_non_null(strstr(app->exercise.card.text.text, "leaves your list"));
    assert_int_equal(app->progress.missed_wins->len, 1);
    app_apply(app, ACT(ACTION_EXERCISE_NEXT));
    puzzle_serve(app);
    assert_string_equal(app->exercise.card.heading.text, "Black wins in 2");
}

TEST(a_collection_is_solved_in_order_and_unrated)
{
    App *app = on_learn_page();
    puzzle_open_text(app, PROBLEMS);
    assert_string_equal(app->exercise.card.subtitle.text, "1 of 4");
    assert_string_equal(app->exercise.card.heading.text, "Black wins in 2");
    puzzle_play(app, G8); /* not the file's own solution */
    puzzle_finish(app);

    app_apply(app, ACT(ACTION_EXERCISE_NEXT));
    puzzle_serve(app);
    assert_string_equal(app->exercise.card.heading.text, "Find a defence");
    puzzle_play(app, CORNER);
    assert_string_equal(app->exercise.card.heading.text, "That loses");
    app_apply(app, ACT(ACTION_TAKE_BACK));
    puzzle_play(app, G8);
    assert_int_equal(app->exercise.phase, EXERCISE_SOLVED);

    app_apply(app, ACT(ACTION_EXERCISE_NEXT));
    puzzle_serve(app);
    assert_non_null(strstr(app->exercise.card.text.text, "nothing here"));

    app_apply(app, ACT(ACTION_EXERCISE_NEXT));
    puzzle_serve(app);
    assert_int_equal(app->exercise.game.board.size, 9);
    puzzle_finish(app);
    app_apply(app, ACT(ACTION_EXERCISE_NEXT));
    assert_int_equal(app->screen, SCREEN_LEARN);
    assert_int_equal(app->progress.puzzles.history->len + app->progress.failed->len, 0);
}

TEST(choosing_a_collection_leaves_the_study_alone)
{
    App *app = fixture_started("human");
    Study *study = study_with(app, PROBLEMS);
    const Document *document = study->document;
    app_apply(app, ACT(ACTION_STUDY_GAME, 1));
    app_apply(app, ACT(ACTION_PUZZLES_FROM_STUDY));
    assert_string_equal(app->exercise.card.subtitle.text, "2 of 4");
    app_apply(app, ACT(ACTION_BACK));

    app_apply(app, ACT(ACTION_STUDY_OPEN, .value = 1));
    app_apply(app, ACT(ACTION_STUDY_CANCEL));
    assert_int_equal(app->screen, SCREEN_LEARN);
    app_apply(app, ACT(ACTION_STUDY_OPEN, .value = 1));
    send_study(app, (StudyMessage){STUDY_CHOSEN, .path = "set.sgf"});
    assert_int_equal(app->screen, SCREEN_LEARN);
    assert_false(study->files.for_puzzles);
    assert_ptr_equal(study->document, document);
    app_apply(app, ACT(ACTION_BACK));
    assert_int_equal(app->screen, SCREEN_BOARD);
}

TEST(random_actions_keep_the_board_and_the_judge_in_step)
{
    static const ActionKind KINDS[] = {
        ACTION_TAKE_BACK,    ACTION_TAKE_BACK,   ACTION_EXERCISE_HINT, ACTION_EXERCISE_NEXT,
        ACTION_MORE_PUZZLES, ACTION_MISSED_WINS, ACTION_PLAY,          ACTION_PLAY};
    App *app = on_learn_page();
    Random random = {7};
    add_missed_win(app, OPEN_THREE);
    for (int step = 0; step < 250; step++) {
        Point point = {.x = random_below(&random, 15)};
        point.y = random_below(&random, 15);
        if (random_below(&random, 2))
            point = app->puzzles.now.known.first;
        ActionKind kind = KINDS[random_below(&random, G_N_ELEMENTS(KINDS))];
        app_apply(app, ACT(kind, point.x, point.y));
        if (random_below(&random, 4) == 0)
            continue;
        puzzle_serve(app);
        if (app->screen == SCREEN_EXERCISE && app->exercise.phase == EXERCISE_ASKING)
            assert_memory_equal(app->exercise.game.board.cells, app->puzzles.now.board.cells, 225);
    }
    assert_true(app->progress.failed->len > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solving_the_days_puzzle_raises_the_rating_once),
        cmocka_unit_test(a_wrong_move_is_refuted_costs_once_and_brings_the_puzzle_back),
        cmocka_unit_test(hints_come_in_three_steps_and_leave_the_rating_alone),
        cmocka_unit_test(a_ruling_on_a_puzzle_that_was_left_is_dropped),
        cmocka_unit_test(a_missed_win_leaves_the_list_once_it_is_solved_unaided),
        cmocka_unit_test(a_missed_win_that_cannot_be_confirmed_is_said_to_leave_the_list),
        cmocka_unit_test(a_lessons_move_waits_for_the_solver_and_is_dropped_if_the_lesson_is_left),
        cmocka_unit_test(a_collection_is_solved_in_order_and_unrated),
        cmocka_unit_test(choosing_a_collection_leaves_the_study_alone),
        cmocka_unit_test(random_actions_keep_the_board_and_the_judge_in_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

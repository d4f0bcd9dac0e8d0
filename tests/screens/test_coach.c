/* The coach in Review, from the end of a round to trying it again. */
#include "tests/screens/coach.h"

#include "game/model/retry_session.h"
#include "game/model/review.h"

static const int SIZES[][2] = {{1280, 800}, {360, 640}, {640, 360}};

static Stage *coached(int size)
{
    Stage *stage = stage_open(fixture_started("sharp"), SIZES[size][0], SIZES[size][1], 1);
    show_coach(stage);
    return stage;
}

static bool is_in_sight(const Stage *stage, const char *id)
{
    const Node *node = stage_node(stage, id);
    return node->rect.y >= node->clip.y && rect_bottom(node->rect) <= rect_bottom(node->clip);
}

TEST(only_a_round_against_somebody_else_is_analysed_unasked)
{
    Stage *stage = stage_open(fixture_started("sharp"), 1280, 800, 1);
    play_moves(stage->app, "a1");
    reply(stage->app, (Point){7, 7});
    assert_int_equal(take_effects(stage->app, EFFECT_ANALYSE_ROUND), 0);
    app_apply(stage->app, ACT(ACTION_RESIGN));
    assert_int_equal(take_effects(stage->app, EFFECT_ANALYSE_ROUND), 1);
    app_apply(stage->app, ACT(ACTION_REVIEW));
    assert_int_equal(take_effects(stage->app, EFFECT_START_ANALYSIS), 1);

    App *app = fixture_started("human");
    play_moves(app, BLACK_WINS);
    assert_int_equal(take_effects(app, EFFECT_ANALYSE_ROUND), 0);
    app_apply(app, ACT(ACTION_REVIEW));
    assert_int_equal(take_effects(app, EFFECT_START_ANALYSIS), 0);
}

TEST(it_leads_with_the_move_that_lost_and_shows_why_a_stone_at_a_time)
{
    for (int size = 0; size < (int)G_N_ELEMENTS(SIZES); size++) {
        Stage *stage = coached(size);
        const ReviewPage *page = &stage->app->review;
        assert_int_equal(review_page_step(page), 7);
        assert_true(stage_shows(stage, "You left an open three"));
        assert_true(stage_shows(stage, "Your opponent's three, H8 to J8, becomes an open four at "
                                       "K8. K8 would have blocked it."));
        assert_true(is_in_sight(stage, "try-again") && is_in_sight(stage, "proof"));
        stage_press(stage, "proof");
        assert_int_equal(review_page_shown(page).count, 8);
        assert_true(stage_shows(stage, "That makes an open four."));
        stage_press(stage, "line.next");
        assert_true(stage_shows(stage, "Black at G8"));
        assert_true(stage_shows(stage, "That blocks one end, but the other is still open."));
        stage_key(stage, KEY_RIGHT);
        stage_key(stage, KEY_RIGHT);
        assert_int_equal(review_page_shown(page).result, RESULT_WHITE);
        stage_press(stage, "line.close");
        stage_press(stage, size == 0 ? "moment.1" : "moment.next");
        assert_true(stage_shows(stage, "You left a four unblocked"));
        assert_int_equal(review_page_step(page), 9);
    }
}

TEST(try_again_judges_the_new_move_and_ends_in_the_review)
{
    for (int size = 0; size < (int)G_N_ELEMENTS(SIZES); size++) {
        Stage *stage = coached(size);
        App *app = stage->app;
        stage_press(stage, "try-again");
        assert_int_equal(app_game(app)->count, 6);
        assert_true(play_accepts_point(app) && game_to_move(app_game(app)) == STONE_BLACK);
        assert_string_equal(session_ai(app_session(app), SEAT_TWO), "sharp");
        stage_play(stage, "c3");
        unsigned first = retry_session_waiting(app)->request;
        reply(app, (Point){1, 1});
        assert_int_equal(app_game(app)->count, 7);
        refute_attempt(stage);
        stage_wait(stage, 1000);
        assert_int_equal(board_at(&app_game(app)->board, (Point){10, 7}), STONE_WHITE);
        assert_true(stage_shows(stage, "Not this one"));
        stage_press(stage, "choice.0");
        stage_play(stage, "k8");
        Attempt late = {ATTEMPT_LOSES, .move = {10, 7}};
        app_update(app, MESSAGE(MESSAGE_ATTEMPT_JUDGED, .judged = {first, &late}));
        assert_string_equal(words_of(app)->instruction.text, "Judging K8…");
        stage_press(stage, "leave");
        assert_true(review_page_shows_moment(&app->review) && app->review.open);
        stage_press(stage, "back");
        assert_int_equal(app_game(app)->count, 10);
    }
}

TEST(the_review_outlasts_one_of_the_practice_round)
{
    App *app = coached(0)->app;
    app_apply(app, ACT(ACTION_PLAY_FROM_HERE));
    assert_int_equal(game_color_of(app_game(app), SEAT_ONE), STONE_BLACK);
    open_moves(app, BLACK_WINS);
    app_apply(app, ACT(ACTION_BACK));
    app_apply(app, ACT(ACTION_LEAVE));
    assert_true(app->review.open);
    assert_int_equal(review_page_game(&app->review)->count, 10);
}

TEST(stepping_past_a_moment_keeps_the_arrows_in_a_narrow_window)
{
    Stage *stage = coached(1);
    stage_key(stage, KEY_LEFT);
    for (int step = 7; step <= 10; step++) {
        stage_press(stage, "next");
        assert_int_equal(review_page_step(&stage->app->review), step);
    }
    stage_press(stage, "moment.0");
    assert_true(is_in_sight(stage, "try-again"));
}

TEST(any_walk_through_review_and_practice_leaves_the_match_alone)
{
    const Action actions[] = {
        ACT(ACTION_TRY_AGAIN),   ACT(ACTION_SHOW_PROOF), ACT(ACTION_STEP, 1),
        ACT(ACTION_STEP, -1),    ACT(ACTION_MOMENT, 1),  ACT(ACTION_BACK),
        ACT(ACTION_LEAVE),       ACT(ACTION_REVIEW),     ACT(ACTION_PLAY_FROM_HERE),
        ACT(ACTION_PLAY, 10, 7), ACT(ACTION_RESTART),    ACT(ACTION_SHOW_BETTER, 5)};
    Stage *stage = coached(1);
    App *app = stage->app;
    Random random = {7};
    int retries = 0;
    for (int i = 0; i < 600; i++) {
        stage_act(stage, actions[random_below(&random, G_N_ELEMENTS(actions))]);
        app_update(app, MESSAGE(MESSAGE_ANALYSIS, .analysis = review_of_lost_round()));
        if (retry_session_waiting(app)) {
            refute_attempt(stage);
            retries++;
        }
        assert_true(!app->review.open || review_page_game(&app->review)->count == 10);
        assert_int_equal(app->match_session.match.round.count, 10);
    }
    assert_true(retries > 0);
}

TEST(a_round_adds_to_the_progress_once)
{
    App *app = coached(0)->app;
    for (int i = 0; i < 2; i++)
        app_update(app, MESSAGE(MESSAGE_ROUND_ANALYSED,
                                .analysed = {app->review.replay, review_of_lost_round()}));
    assert_int_equal(progress_find(app->progress.mistakes, "three_left")->count, 1);
    assert_int_equal(progress_find(app->progress.mistakes, "four_left")->count, 1);
    assert_int_equal(app->progress.missed_wins->len, 1);
    const MissedWin *missed = &g_array_index(app->progress.missed_wins, MissedWin, 0);
    assert_int_equal(board_stone_count(&missed->board), 4);
    assert_int_equal(missed->to_move, STONE_BLACK);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_round_against_somebody_else_is_analysed_unasked),
        cmocka_unit_test(it_leads_with_the_move_that_lost_and_shows_why_a_stone_at_a_time),
        cmocka_unit_test(try_again_judges_the_new_move_and_ends_in_the_review),
        cmocka_unit_test(the_review_outlasts_one_of_the_practice_round),
        cmocka_unit_test(stepping_past_a_moment_keeps_the_arrows_in_a_narrow_window),
        cmocka_unit_test(any_walk_through_review_and_practice_leaves_the_match_alone),
        cmocka_unit_test(a_round_adds_to_the_progress_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

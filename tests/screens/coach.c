#include "tests/screens/coach.h"

#include "game/model/retry_session.h"

void lose_round(Stage *stage)
{
    static const char *const moves[] = {"a1", "a15", "o1", "o15", "g8"};
    for (int i = 0; i < 5; i++) {
        play_moves(stage->app, moves[i]);
        reply(stage->app, (Point){7 + i, 7});
    }
    stage_wait(stage, 5000);
}

static Moment moment_at(int move, ReviewLine line)
{
    Game game = round_of("a1 h8 a15 i8 o1 j8 o15 k8 g8 l8", 15);
    Board board = game_board_after(&game, move - 1);
    Point played = game.moves[move - 1];
    return (Moment){move,
                    STONE_BLACK,
                    played,
                    line.moves[0],
                    ADVICE_BLOCKS,
                    move == 7,
                    reason_for_loss(&board, STONE_BLACK, played, NULL, line.moves, line.length),
                    .line = line};
}

const Review *review_of_lost_round(void)
{
    static Review review;
    review = (Review){REVIEW_DONE, .size = 15, .move_count = 10, .lost_after = 7};
    for (int i = 0; i <= 10; i++)
        review.positions[i] = (ReviewPosition){i,    {i, 6},     i % 2 ? STONE_WHITE : STONE_BLACK,
                                               true, STONE_NONE, 1 - i / 10.0};
    review.moments[0] = (KeyMoments){
        2, .items = {moment_at(7, (ReviewLine){3, .moves = {{10, 7}, {6, 7}, {11, 7}}}),
                     moment_at(9, (ReviewLine){1, .moves = {{11, 7}}})}};
    review.mistake_count = 1;
    review.mistakes[0] = (Mistake){5, 5, MISTAKE_MISSED_WIN, .better = {1, .moves = {{3, 3}}}};
    return &review;
}

void show_coach(Stage *stage)
{
    lose_round(stage);
    stage_act(stage, ACT(ACTION_REVIEW));
    app_update(stage->app, MESSAGE(MESSAGE_ANALYSIS, .analysis = review_of_lost_round()));
    stage_wait(stage, 0);
}

void refute_attempt(Stage *stage)
{
    const Retry *retry = retry_session_waiting(stage->app);
    assert_non_null(retry);
    Attempt attempt = {ATTEMPT_LOSES, retry->attempt.move, .reason = retry->moment.reason};
    app_update(stage->app, MESSAGE(MESSAGE_ATTEMPT_JUDGED, .judged = {retry->request, &attempt}));
    stage_wait(stage, 0);
}

#include "plugins/ai/master/network/bundled.h"
#include "plugins/ai/master/network/evaluator.h"
#include "plugins/ai/master/train/fit.h"
#include "plugins/ai/master/train/model.h"
#include "plugins/ai/master/train/selfplay.h"
#include "tests/scratch.h"
#include "tests/tactics/scatter.h"

#include <math.h>
#include <string.h>

static bool keep_game(void *context, const TrainingGame *game)
{
    if (game->round.count > 0)
        *(TrainingGame *)context = *game;
    return true;
}

static bool read_text(const char *text, TrainingGame *game, Problem *problem)
{
    return games_read(scratch_file("games.txt", text), keep_game, game, problem);
}

static void assert_refused(const char *text, const char *cause)
{
    TrainingGame game;
    Problem problem;
    assert_false(read_text(text, &game, &problem));
    assert_non_null(strstr(problem.text, "games.txt"));
    assert_non_null(strstr(problem.text, cause));
}

TEST(games_are_read_as_people_save_them)
{
    TrainingGame game = {0};
    Problem problem;
    assert_true(read_text("\xef\xbb\xbf" GAMES_HEADER "\r\n\r\n h8 I9=-35\tj10=9993 \r\n", &game,
                          &problem));
    assert_int_equal(game.round.count, 3);
    assert_int_equal(game.opening_length, 1);
    assert_int_equal(game.scores[1], -35);
    assert_refused("H8 I9=3\n", "line 1: expected");
    assert_refused(GAMES_HEADER "\nH8 H8=3\n", "line 2: move 2 is not a legal move");
    assert_refused(GAMES_HEADER "\n\nH8=1 I9\n", "line 3: move 2 has no valid score");
    assert_refused(GAMES_HEADER "\nH8=99999999999999999999\n", "move 1 has no valid score");
}

static Samples *samples_of_self_play(int count)
{
    Engine *engine = engine_create(BUNDLED_WEIGHTS, BUNDLED_WEIGHTS_SIZE, 0);
    Samples *samples = samples_create();
    const char *path = scratch_at("games.txt");
    FILE *file = file_open(path, "wb", NULL);
    Random random = {1};
    Problem problem;
    fputs(GAMES_HEADER "\n", file);
    for (int i = 0; i < count; i++) {
        TrainingGame game;
        selfplay_opening(engine, 200, 400, &random, &game);
        selfplay_finish(engine, 200, &game);
        training_game_write(&game, file);
    }
    fclose(file);
    engine_destroy(engine);
    assert_true(games_read(path, samples_add_game, samples, &problem));
    return samples;
}

static double error_of(const Model *model, const Sample *sample)
{
    Loss loss = {0};
    model_study(model, sample, NULL, &loss);
    return SCORE_EMPHASIS * loss.score + loss.move;
}

static void assert_slope(Model *model, const Sample *sample, float *number, float slope)
{
    const float nudge = 0.002F;
    *number += nudge;
    double above = error_of(model, sample);
    *number -= 2 * nudge;
    double below = error_of(model, sample);
    *number += nudge;
    assert_true(fabsf(slope) > 0.001F);
    assert_true(fabs((above - below) / (2 * nudge) - slope) < 0.002 + 0.05 * fabsf(slope));
}

TEST(slopes_are_those_of_the_error)
{
    static Model model, slope;
    Samples *samples = samples_of_self_play(1);
    const Sample *sample = samples->items[0];
    for (int i = 0; i < ROW_COUNT * CHANNELS; i++)
        model.rows[i / CHANNELS][i % CHANNELS] = 0.01F * (float)(1 + i % 23);
    for (int i = 0; i < HIDDEN * FEATURES; i++) {
        model.head.hidden[i % HIDDEN][i / HIDDEN] = 0.001F * (float)(i % 7);
        model.head.policy[i % HIDDEN][i / HIDDEN] = 0.01F * (float)(i % 5);
        model.head.score[i % HIDDEN] = 0.1F;
    }
    model_study(&model, sample, &slope, &(Loss){0});
    int row = sample->points[sample->point_count - 1].rows[0][0];
    assert_slope(&model, sample, &model.rows[row][1], slope.rows[row][1]);
    assert_slope(&model, sample, &model.head.hidden[2][3], slope.head.hidden[2][3]);
    assert_slope(&model, sample, &model.head.policy[4][5], slope.head.policy[4][5]);
    assert_slope(&model, sample, &model.head.score[6], slope.head.score[6]);
    samples_destroy(samples);
}

TEST(fitted_weights_have_learnt_to_build_on_a_two)
{
    static Weights weights;
    static Network network;
    static Evaluator evaluator;
    static Position position;
    Samples *samples = samples_of_self_play(150);
    FILE *log = file_open(scratch_at("log.txt"), "wb", NULL);
    assert_true(fit(samples, 16, 1, log, &weights));
    fclose(log);
    samples_destroy(samples);
    assert_true(network_load(&network, &weights, sizeof weights));

    Board board = board_with(15, "g8 h8 h10", "a1 o1 o15");
    position_load(&position, &board, STONE_BLACK);
    evaluator_reset(&evaluator, &network, kernels_fastest(), &position);
    const Cell moves[2] = {cell_at((Point){8, 7}), cell_at((Point){2, 12})};
    int32_t logits[2];
    evaluator_logits(&evaluator, &position, (Cell[]){NO_CELL, NO_CELL}, moves, 2, logits);
    assert_true(logits[0] > logits[1] + LOGIT_ONE);
    int for_black = evaluator_score(&evaluator, &position);
    position_pass(&position);
    assert_true(for_black > evaluator_score(&evaluator, &position) + SCORE_ONE / 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(games_are_read_as_people_save_them),
        SCRATCH_TEST(slopes_are_those_of_the_error),
        SCRATCH_TEST(fitted_weights_have_learnt_to_build_on_a_two),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

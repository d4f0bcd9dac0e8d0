#include "plugins/ai/master/network/evaluator.h"
#include "plugins/ai/master/network/file.h"
#include "plugins/ai/master/train/fit.h"
#include "plugins/ai/master/train/quantise.h"
#include "plugins/ai/master/train/selfplay.h"
#include "tests/master/bundled.h"
#include "tests/scratch.h"
#include "tests/tactics/scatter.h"

#include <math.h>
#include <string.h>

#define GAMES_HEADER "fiveline-games 2 freestyle 15"

static void keep_game(void *context, const TrainingGame *game)
{
    *(TrainingGame *)context = *game;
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
    assert_refused(GAMES_HEADER "\nfiveline-games 2 renju 23\n", "line 2: expected");
    assert_refused("fiveline-games 3 renju 15\n", "line 1: expected");
}

TEST(each_header_gives_the_terms_of_the_games_below_it)
{
    TrainingGame game = {0};
    Problem problem;
    assert_true(read_text(
        "fiveline-games 1 freestyle\nH8=1\nFiveline-Games 2 Caro 20\r\nT20=5\nA1 B2=", &game,
        &problem));
    assert_int_equal(game.round.terms.rule, RULE_CARO);
    assert_int_equal(game.round.terms.size, 20);
    assert_int_equal(game.scores[0], 5); /* the game after it was cut short */
}

static Samples *samples_of_self_play(int count)
{
    const Contender player = {engine_create(0), bundled_network(RULE_FREESTYLE), USUAL_TUNING, 200};
    Samples *samples = samples_create(0.7F);
    const char *path = scratch_at("games.txt");
    FILE *file = file_open(path, "wb", NULL);
    Random random = {1};
    Problem problem;
    games_write_header(terms_plain(15), file);
    for (int i = 0; i < count; i++) {
        TrainingGame game;
        selfplay_opening(&player, terms_plain(15), 400, &random, &game);
        selfplay_finish(&player, &player, &game);
        training_game_write(&game, file);
    }
    fclose(file);
    engine_destroy(player.engine);
    assert_true(games_read(path, samples_add_game, samples, &problem));
    return samples;
}

static double error_of(const Model *model, const Example *example)
{
    Loss loss = {0};
    model_study(model, example, NULL, &loss);
    return SCORE_EMPHASIS * loss.score + loss.move;
}

static void assert_slope(Model *model, const Example *example, float *number, float slope)
{
    const float nudge = 0.002F;
    *number += nudge;
    double above = error_of(model, example);
    *number -= 2 * nudge;
    double below = error_of(model, example);
    *number += nudge;
    assert_true(fabsf(slope) > 0.001F);
    assert_true(fabs((above - below) / (2 * nudge) - slope) < 0.002 + 0.05 * fabsf(slope));
}

TEST(slopes_are_those_of_the_error)
{
    static Model model, slope;
    Samples *samples = samples_of_self_play(1);
    Example laid_out;
    const Example *example = &laid_out;
    samples_lay_out(samples, &g_array_index(samples->studied, Sample, 0), &laid_out);
    Head *head = &model.heads[example->side];
    const Head *head_slope = &slope.heads[example->side];
    for (int i = 0; i < TABLES * ROW_COUNT * CHANNELS; i++)
        model.rows[i / CHANNELS][i % CHANNELS] = 0.01F * (float)(1 + i % 23);
    for (int i = 0; i < CHANNELS * WINDOW_CHANNELS; i++)
        model.mix[i % CHANNELS][i / CHANNELS] = 0.002F * (float)(1 + i % 7);
    for (int i = 0; i < 2 * WINDOW_KINDS * WINDOW_CHANNELS; i++)
        head->window_gain[i % 2][i / 2 % WINDOW_KINDS][i / 2 / WINDOW_KINDS] = 0.9F;
    for (int i = 0; i < HIDDEN * INPUTS; i++) {
        head->hidden[i % HIDDEN][i / HIDDEN] = 0.001F * (float)(i % 7);
        head->second[i % HIDDEN][i / HIDDEN % HIDDEN] = 0.01F * (float)(i % 3);
        head->policy[i % HIDDEN][i / HIDDEN] = 0.01F * (float)(i % 5);
        head->score[i % (2 * HIDDEN)] = 0.1F;
    }
    model_study(&model, example, &slope, &(Loss){0});
    const ExamplePoint *point = example->points;
    while (point->rows[3][0] == ROW_COUNT)
        point++;
    int row = point->rows[3][0];
    assert_slope(&model, example, &model.rows[row][1], slope.rows[row][1]);
    assert_slope(&model, example, &head->hidden[2][3], head_slope->hidden[2][3]);
    assert_slope(&model, example, &head->policy[4][5], head_slope->policy[4][5]);
    assert_slope(&model, example, &head->score[6], head_slope->score[6]);
    assert_slope(&model, example, &head->second[7][8], head_slope->second[7][8]);
    assert_slope(&model, example, &head->policy[4][INPUTS - 1], head_slope->policy[4][INPUTS - 1]);
    assert_slope(&model, example, &model.mix[9][10], slope.mix[9][10]);
    ExampleWindow window = example->windows[0];
    assert_slope(&model, example, &head->window_gain[window.view][window.kind][11],
                 head_slope->window_gain[window.view][window.kind][11]);
    assert_slope(&model, example, &head->window_bias[window.view][window.kind][12],
                 head_slope->window_bias[window.view][window.kind][12]);
    samples_destroy(samples);
}

static Loss loss_of(const Weights *weights, const Samples *samples, const GArray *list)
{
    static Model model;
    Loss loss = {0};
    model_dequantise(&model, weights);
    for (guint i = 0; i < list->len; i++) {
        Example example;
        samples_lay_out(samples, &g_array_index(list, Sample, i), &example);
        model_study(&model, &example, NULL, &loss);
    }
    return loss;
}

static void fit_quietly(Samples *samples, FitPlan plan, Weights *weights)
{
    plan.log = file_open(scratch_at("log.txt"), "wb", NULL);
    assert_true(fit(samples, &plan, weights));
    fclose(plan.log);
}

static Weights *bundled_weights(Rule rule)
{
    return weights_read(
        scratch_known(FOLDER_PRIVATE, scratch_format("bundled/networks/%s.weights", rule_id(rule))),
        &rule, NULL);
}

/* Minus the logarithm of the chance that the search's network gives to the move that was played. */
static double surprise_of(Evaluator *evaluator, const Position *position, const Sample *sample)
{
    const Cell recent[2] = {position->history[position->placed - 1].cell,
                            position->history[position->placed - 2].cell};
    Cell moves[BOARD_MAX_POINTS] = {sample->best};
    int32_t logits[BOARD_MAX_POINTS];
    int count = 1;
    for (int i = 0; i < sample->size * sample->size; i++) {
        Point point = {i % sample->size, i / sample->size};
        if (sample->moves[point.y] >> point.x & 1 && cell_at(point) != sample->best)
            moves[count++] = cell_at(point);
    }
    evaluator_logits(evaluator, position, recent, moves, count, logits);
    double odds = 0;
    for (int i = 0; i < count; i++)
        odds += exp((logits[i] - logits[0]) / (double)LOGIT_ONE);
    return log(odds);
}

TEST(the_trainer_sees_a_position_as_the_search_does)
{
    static Evaluator evaluator;
    static Position position;
    static Model model;
    Weights *weights = bundled_weights(RULE_RENJU);
    Samples *samples = samples_of_self_play(3);
    model_dequantise(&model, weights);
    assert_true(samples->studied->len > 10);
    for (guint i = 0; i < samples->studied->len; i++) {
        Sample sample = g_array_index(samples->studied, Sample, i);
        position_load(&position, &(Board){.size = sample.size}, STONE_BLACK);
        for (int j = 0; j < sample.stone_count; j++)
            position_play(&position, g_array_index(samples->stones, Cell, sample.first_stone + j));
        evaluator_reset(&evaluator, bundled_network(RULE_RENJU), kernels_fastest(), &position);
        Example example;
        Loss loss = {0};
        sample.chance = 1;
        samples_lay_out(samples, &sample, &example);
        model_study(&model, &example, NULL, &loss);
        double chance = 1 / (1 + exp(-evaluator_score(&evaluator, &position) / (double)SCORE_ONE));
        assert_true(fabs(exp(-loss.score) - chance) < 0.01);
        if (sample.best != NO_CELL)
            assert_true(fabs(loss.move - surprise_of(&evaluator, &position, &sample)) < 0.1);
    }
    samples_destroy(samples);
    aligned_destroy(weights);
}

TEST(a_warm_start_keeps_what_was_known_and_adds_to_it)
{
    static Weights weights;
    Weights *start = bundled_weights(RULE_RENJU);
    Samples *samples = samples_of_self_play(20);
    FitPlan plan = {.start = start, .rule = RULE_RENJU, .rate = 0.003F};
    Loss before = loss_of(start, samples, samples->studied);
    fit_quietly(samples, plan, &weights);
    assert_true(fabs(loss_of(&weights, samples, samples->studied).move / before.move - 1) < 0.001);
    plan.epochs = 12;
    fit_quietly(samples, plan, &weights);
    Loss after = loss_of(&weights, samples, samples->studied);
    assert_true(after.score < before.score && after.move < before.move);
    samples_destroy(samples);
    aligned_destroy(start);
}

TEST(fitted_weights_have_learnt_to_build_on_a_two)
{
    static Weights weights;
    static Evaluator evaluator;
    static Position position;
    Samples *samples = samples_of_self_play(150);
    fit_quietly(samples, (FitPlan){.epochs = 16, .rate = 0.02F, .seed = 1}, &weights);
    samples_destroy(samples);
    Network *network = network_create(&weights);

    Board board = board_with(15, "g8 h8 h10", "a1 o1 o15");
    position_load(&position, &board, STONE_BLACK);
    evaluator_reset(&evaluator, network, kernels_fastest(), &position);
    const Cell moves[2] = {cell_at((Point){8, 7}), cell_at((Point){2, 12})};
    int32_t logits[2];
    evaluator_logits(&evaluator, &position, (Cell[]){NO_CELL, NO_CELL}, moves, 2, logits);
    assert_true(logits[0] > logits[1] + LOGIT_ONE);
    int for_black = evaluator_score(&evaluator, &position);
    position_pass(&position);
    assert_true(for_black > evaluator_score(&evaluator, &position) + SCORE_ONE / 2);
    aligned_destroy(network);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(games_are_read_as_people_save_them),
        SCRATCH_TEST(each_header_gives_the_terms_of_the_games_below_it),
        SCRATCH_TEST(the_trainer_sees_a_position_as_the_search_does),
        SCRATCH_TEST(a_warm_start_keeps_what_was_known_and_adds_to_it),
        SCRATCH_TEST(slopes_are_those_of_the_error),
        SCRATCH_TEST(fitted_weights_have_learnt_to_build_on_a_two),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

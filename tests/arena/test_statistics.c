#include "engine/rules/random.h"
#include "game/cli/arena/statistics.h"
#include "tests/check.h"

#include <math.h>

static void add_pairs(Tally *tally, int count, Outcome first, Outcome second)
{
    for (int i = 0; i < count; i++) {
        tally_add(tally, first, OUTCOME_NONE);
        tally_add(tally, second, first);
    }
}

/* The opening favours one colour by `bias`, so its two games lean opposite ways. */
static void add_random_pair(Tally *tally, Random *random, double score, double bias)
{
    Outcome outcomes[2];
    for (int game = 0; game < 2; game++) {
        double roll = random_below(random, 100000) / 100000.0 - score + (game ? bias : -bias);
        outcomes[game] = roll < -0.03 ? OUTCOME_WIN : roll < 0.03 ? OUTCOME_DRAW : OUTCOME_LOSS;
    }
    add_pairs(tally, 1, outcomes[0], outcomes[1]);
}

TEST(a_draw_counts_as_half_and_three_to_one_is_191_elo)
{
    Tally tally = {0};
    add_pairs(&tally, 50, OUTCOME_WIN, OUTCOME_DRAW);
    assert_int_equal(tally_games(&tally), 100);
    assert_true(fabs(tally_score(&tally).value - 0.75) < 1e-9);
    assert_true(fabs(tally_elo(&tally).value - 190.85) < 0.01);
}

TEST(independent_games_get_the_textbook_interval)
{
    /* 1.96 * sqrt(0.25 / 1000) is 3.1% of score, or 21.6 Elo. */
    Tally tally = {0};
    add_pairs(&tally, 125, OUTCOME_WIN, OUTCOME_WIN);
    add_pairs(&tally, 250, OUTCOME_WIN, OUTCOME_LOSS);
    add_pairs(&tally, 125, OUTCOME_LOSS, OUTCOME_LOSS);
    Estimate elo = tally_elo(&tally);
    assert_true(fabs(elo.high - 21.6) < 0.1 && fabs(elo.low + 21.6) < 0.1);
}

TEST(a_sweep_or_a_single_game_gives_finite_figures)
{
    for (Outcome outcome = OUTCOME_LOSS; outcome <= OUTCOME_WIN; outcome++) {
        Tally tally = {0};
        tally_add(&tally, outcome, OUTCOME_NONE);
        for (int pairs = 0; pairs < 200; pairs++) {
            Estimate elo = tally_elo(&tally);
            assert_true(elo.low > -5000 && elo.high < 5000);
            assert_true(elo.low < elo.value && elo.value < elo.high);
            assert_int_equal((elo.value > 0) - (elo.value < 0), (int)outcome - OUTCOME_DRAW);
            assert_int_equal(tally_is_sweep(&tally), outcome != OUTCOME_DRAW);
            add_pairs(&tally, 1, outcome, outcome);
        }
    }
}

TEST(the_interval_holds_the_true_score_nineteen_times_in_twenty)
{
    static const double cases[][2] = {{0.5, 0}, {0.5, 0.4}, {0.75, 0.2}, {0.92, 0}};
    Random random = {1};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        int held = 0;
        for (int match = 0; match < 2000; match++) {
            Tally tally = {0};
            for (int pair = 0; pair < 100; pair++)
                add_random_pair(&tally, &random, cases[i][0], cases[i][1]);
            Estimate score = tally_score(&tally);
            held += score.low <= cases[i][0] && cases[i][0] <= score.high;
        }
        assert_in_range(held, 1870, 1950);
    }
}

TEST(the_sequential_test_errs_about_once_in_twenty)
{
    /* 70.44 Elo is a score of 60%. */
    const Sprt sprt = {0, 70.44};
    Random random = {1};
    for (SprtVerdict truth = SPRT_H0; truth <= SPRT_H1; truth++) {
        int wrong = 0;
        for (int match = 0; match < 2000; match++) {
            Tally tally = {0};
            while (sprt_verdict(&sprt, &tally) == SPRT_UNDECIDED)
                add_random_pair(&tally, &random, truth == SPRT_H0 ? 0.5 : 0.6, 0.2);
            wrong += sprt_verdict(&sprt, &tally) != truth;
        }
        assert_in_range(wrong, 40, 120);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_draw_counts_as_half_and_three_to_one_is_191_elo),
        cmocka_unit_test(independent_games_get_the_textbook_interval),
        cmocka_unit_test(a_sweep_or_a_single_game_gives_finite_figures),
        cmocka_unit_test(the_interval_holds_the_true_score_nineteen_times_in_twenty),
        cmocka_unit_test(the_sequential_test_errs_about_once_in_twenty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "engine/rules/random.h"
#include "game/cli/tournament/ratings.h"
#include "tests/check.h"

#include <math.h>

enum { PLAYERS = 6, PAIRS = PLAYERS * (PLAYERS - 1) / 2 };

static Pairing pairing_of(int a, int b, int wins, int draws, int losses)
{
    return (Pairing){{a, b}, {.games = {losses, draws, wins}}};
}

TEST(three_to_one_is_191_elo_apart)
{
    Pairing pairing = pairing_of(0, 1, 7000, 1000, 2000);
    Rating ratings[2];
    ratings_fit(&pairing, 1, ratings, 2);
    assert_float_equal(ratings[0].elo, 95.42, 0.05);
    assert_float_equal(ratings[1].elo, -95.42, 0.05);
    /* Half of 1.96 / sqrt(n p q) logits. */
    assert_float_equal(ratings[0].error, 3.93, 0.01);
}

TEST(sweeps_and_no_games_give_finite_figures_in_order)
{
    Pairing chain[] = {pairing_of(0, 1, 100000, 0, 0), pairing_of(1, 2, 100000, 0, 0),
                       pairing_of(2, 3, 0, 0, 0)};
    Rating ratings[4];
    ratings_fit(chain, 3, ratings, 4);
    assert_true(ratings[0].elo > ratings[1].elo + 1000 && ratings[1].elo > ratings[2].elo + 1000);
    for (int i = 0; i < 4; i++)
        assert_true(isfinite(ratings[i].elo) && ratings[i].error > 0 && ratings[i].error < 5000);
}

TEST(the_interval_holds_the_true_rating_nineteen_times_in_twenty)
{
    static const double TRUE_ELO[PLAYERS] = {-250, -100, -50, 0, 150, 250};
    Random random = {17};
    int misses = 0;
    for (int trial = 0; trial < 500; trial++) {
        Pairing pairings[PAIRS];
        int count = 0;
        for (int a = 0; a < PLAYERS; a++) {
            for (int b = a + 1; b < PLAYERS; b++) {
                double chance = 1 / (1 + pow(10, (TRUE_ELO[b] - TRUE_ELO[a]) / 400));
                int wins = 0;
                for (int game = 0; game < 20; game++)
                    wins += random_below(&random, 10000) < chance * 10000;
                pairings[count++] = pairing_of(a, b, wins, 0, 20 - wins);
            }
        }
        Rating ratings[PLAYERS];
        ratings_fit(pairings, count, ratings, PLAYERS);
        for (int i = 0; i < PLAYERS; i++)
            misses += fabs(ratings[i].elo - TRUE_ELO[i]) > ratings[i].error;
    }
    assert_in_range(misses, 105, 195); /* of 3000 */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_to_one_is_191_elo_apart),
        cmocka_unit_test(sweeps_and_no_games_give_finite_figures_in_order),
        cmocka_unit_test(the_interval_holds_the_true_rating_nineteen_times_in_twenty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

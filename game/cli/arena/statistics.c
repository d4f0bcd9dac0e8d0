#include "game/cli/arena/statistics.h"

#include <math.h>

#define Z_95 1.959964
/* Squared points added to the spread, so that a few openings that agree prove little. */
#define SPREAD_PRIOR 0.5
#define SWEEP_SHORTFALL 0.25

/* The test takes the measured spread for the true one, which needs more than a few openings. */
enum { SPRT_PAIRS_MIN = 20 };

void tally_add(Tally *tally, Outcome outcome, Outcome partner)
{
    tally->games[outcome]++;
    if (partner == OUTCOME_NONE) {
        tally->singles[outcome]++;
    } else {
        tally->singles[partner]--;
        tally->pairs[outcome + partner]++;
    }
}

int tally_games(const Tally *tally)
{
    return tally->games[OUTCOME_LOSS] + tally->games[OUTCOME_DRAW] + tally->games[OUTCOME_WIN];
}

double tally_points(const Tally *tally)
{
    return tally->games[OUTCOME_WIN] + tally->games[OUTCOME_DRAW] / 2.0;
}

bool tally_is_sweep(const Tally *tally)
{
    int games = tally_games(tally);
    return tally->games[OUTCOME_WIN] == games || tally->games[OUTCOME_LOSS] == games;
}

static double mean_score(const Tally *tally)
{
    return tally_points(tally) / tally_games(tally);
}

static double finite_score(const Tally *tally)
{
    double margin = SWEEP_SHORTFALL / tally_games(tally);
    return fmin(fmax(mean_score(tally), margin), 1 - margin);
}

static double variance_of_mean(const Tally *tally)
{
    double mean = mean_score(tally);
    double spread = SPREAD_PRIOR;
    for (int halves = 0; halves < 3; halves++)
        spread += tally->singles[halves] * pow(halves / 2.0 - mean, 2);
    for (int halves = 0; halves < 5; halves++)
        spread += tally->pairs[halves] * pow(halves / 2.0 - 2 * mean, 2);
    return spread / pow(tally_games(tally), 2);
}

/* Wilson's interval, for as many independent games as would give the same variance. */
static Estimate score_interval(const Tally *tally)
{
    double score = finite_score(tally);
    double variance = variance_of_mean(tally);
    double weight = Z_95 * Z_95 * variance / (score * (1 - score));
    double middle = (score + weight / 2) / (1 + weight);
    double reach = sqrt(Z_95 * Z_95 * variance + weight * weight / 4) / (1 + weight);
    return (Estimate){score, middle - reach, middle + reach};
}

Estimate tally_score(const Tally *tally)
{
    Estimate score = score_interval(tally);
    double mean = mean_score(tally);
    return (Estimate){mean, fmin(score.low, mean), fmax(score.high, mean)};
}

static double elo_of_score(double score)
{
    return 400 * log10(score / (1 - score));
}

static double score_of_elo(double elo)
{
    return 1 / (1 + pow(10, -elo / 400));
}

Estimate tally_elo(const Tally *tally)
{
    Estimate score = score_interval(tally);
    return (Estimate){elo_of_score(score.value), elo_of_score(score.low), elo_of_score(score.high)};
}

double sprt_log_likelihood(const Sprt *sprt, const Tally *tally)
{
    double score0 = score_of_elo(sprt->elo0);
    double score1 = score_of_elo(sprt->elo1);
    return (score1 - score0) * (2 * mean_score(tally) - score0 - score1) /
           (2 * variance_of_mean(tally));
}

SprtVerdict sprt_verdict(const Sprt *sprt, const Tally *tally)
{
    int pairs = 0;
    for (int halves = 0; halves < 5; halves++)
        pairs += tally->pairs[halves];
    double ratio = pairs < SPRT_PAIRS_MIN ? 0 : sprt_log_likelihood(sprt, tally);
    if (fabs(ratio) < SPRT_BOUND)
        return SPRT_UNDECIDED;
    return ratio > 0 ? SPRT_H1 : SPRT_H0;
}

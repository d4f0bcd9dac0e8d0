/* What a match says about strength, from the first AI's side. The two games of an opening are not
 * independent, so the spread is measured between openings rather than between games. */
#ifndef GAME_CLI_ARENA_STATISTICS_H
#define GAME_CLI_ARENA_STATISTICS_H

#include <stdbool.h>

/* The values are half points. */
typedef enum { OUTCOME_LOSS, OUTCOME_DRAW, OUTCOME_WIN, OUTCOME_NONE } Outcome;

/* Start with {0}. */
typedef struct {
    int games[3];   /* by Outcome */
    int singles[3]; /* openings played once so far, by half points */
    int pairs[5];   /* openings played with both colours, by half points */
} Tally;

/* With its 95% interval. */
typedef struct {
    double value, low, high;
} Estimate;

/* Tests "the first AI is elo0 stronger" (H0) against "it is elo1 stronger" (H1). */
typedef struct {
    double elo0, elo1;
} Sprt;

typedef enum { SPRT_UNDECIDED, SPRT_H0, SPRT_H1 } SprtVerdict;

/* ln(0.95 / 0.05): each kind of error has a chance of 5%. */
#define SPRT_BOUND 2.944439

/* `partner` is the outcome of the opening's other game, if that has been added. */
void tally_add(Tally *tally, Outcome outcome, Outcome partner);
int tally_games(const Tally *tally);
double tally_points(const Tally *tally);
/* Whether one side has taken every point, so that the difference has no upper limit. */
bool tally_is_sweep(const Tally *tally);

/* These need at least one game. The score runs from 0 to 1. */
Estimate tally_score(const Tally *tally);
/* Always finite: a sweep counts as a quarter of a point short of one. */
Estimate tally_elo(const Tally *tally);
double sprt_log_likelihood(const Sprt *sprt, const Tally *tally);
SprtVerdict sprt_verdict(const Sprt *sprt, const Tally *tally);

#endif

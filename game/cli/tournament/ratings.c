#include "game/cli/tournament/ratings.h"

#include <math.h>
#include <string.h>

#define ELO_A_LOGIT (400 / G_LN10)
#define Z_95 1.959964
#define CONVERGED 1e-9
/* In logits. Newton's method overshoots where the likelihood is flat. */
#define STEP_MAX 1.0

enum { ITERATIONS_MAX = 200 };

typedef struct {
    size_t count;
    double *strengths; /* in logits */
    double *gradient;  /* of the log-likelihood */
    double *matrix;    /* the Fisher information, and then its inverse, the covariance */
} Fit;

static double expected_score(double lead)
{
    return 1 / (1 + exp(-lead));
}

static void measure(Fit *fit, const Pairing *pairings, int pairing_count)
{
    size_t n = fit->count;
    memset(fit->matrix, 0, n * n * sizeof *fit->matrix);
    for (size_t i = 0; i < n; i++) {
        double expected = expected_score(fit->strengths[i]);
        fit->gradient[i] = 0.5 - expected;
        fit->matrix[i * n + i] = expected * (1 - expected);
    }
    for (const Pairing *pairing = pairings; pairing < pairings + pairing_count; pairing++) {
        size_t a = (size_t)pairing->entrants[0], b = (size_t)pairing->entrants[1];
        int games = tally_games(&pairing->tally);
        double expected = expected_score(fit->strengths[a] - fit->strengths[b]);
        double surprise = tally_points(&pairing->tally) - games * expected;
        double information = games * expected * (1 - expected);
        fit->gradient[a] += surprise;
        fit->gradient[b] -= surprise;
        fit->matrix[a * n + a] += information;
        fit->matrix[b * n + b] += information;
        fit->matrix[a * n + b] -= information;
        fit->matrix[b * n + a] -= information;
    }
}

/* Gauss-Jordan, in place. The matrix is positive definite, so it needs no pivoting. */
static void invert(double *matrix, size_t n)
{
    for (size_t k = 0; k < n; k++) {
        double *row = matrix + k * n, pivot = row[k];
        row[k] = 1;
        for (size_t j = 0; j < n; j++)
            row[j] /= pivot;
        for (size_t i = 0; i < n; i++) {
            if (i == k)
                continue;
            double factor = matrix[i * n + k];
            matrix[i * n + k] = 0;
            for (size_t j = 0; j < n; j++)
                matrix[i * n + j] -= factor * row[j];
        }
    }
}

/* Returns how far the strengths moved. */
static double improve(Fit *fit)
{
    size_t n = fit->count;
    double *steps = g_new0(double, n);
    double longest = 0;
    for (size_t i = 0; i < n; i++) {
        for (size_t j = 0; j < n; j++)
            steps[i] += fit->matrix[i * n + j] * fit->gradient[j];
        longest = fmax(longest, fabs(steps[i]));
    }
    for (size_t i = 0; i < n; i++)
        fit->strengths[i] += steps[i] / fmax(1, longest / STEP_MAX);
    g_free(steps);
    return longest;
}

static double mean_of(const double *values, size_t count)
{
    double sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += values[i];
    return sum / (double)count;
}

void ratings_fit(const Pairing *pairings, int pairing_count, Rating *ratings, int count)
{
    size_t n = (size_t)count;
    double *room = g_new0(double, (n + 2) * n);
    Fit fit = {n, room, room + n, room + 2 * n};
    for (int i = 0; i < ITERATIONS_MAX; i++) {
        measure(&fit, pairings, pairing_count);
        invert(fit.matrix, n);
        if (improve(&fit) < CONVERGED)
            break;
    }
    double mean = mean_of(fit.strengths, n), variance_of_mean = mean_of(fit.matrix, n * n);
    for (size_t i = 0; i < n; i++) {
        const double *row = fit.matrix + i * n;
        double variance = row[i] - 2 * mean_of(row, n) + variance_of_mean;
        ratings[i] = (Rating){ELO_A_LOGIT * (fit.strengths[i] - mean),
                              ELO_A_LOGIT * Z_95 * sqrt(fmax(0, variance))};
    }
    g_free(room);
}

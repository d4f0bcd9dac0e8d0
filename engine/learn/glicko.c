#include "engine/learn/glicko.h"

#include <glib.h>
#include <math.h>

static const double SCALE = 173.7178; /* Elo in one of the method's units */
static const double TAU = 0.5;        /* how fast the volatility may change */
static const double FIRST_VOLATILITY = 0.06;

/* What a period's results say, in the method's units. */
typedef struct {
    double phi_squared, variance, delta_squared, old_log;
} Period;

Glicko glicko_start(double rating)
{
    return (Glicko){rating, GLICKO_DEVIATION_MAX, FIRST_VOLATILITY};
}

/* Zero where `x` is the logarithm of the new volatility's square. It falls as `x` grows. */
static double misfit(const Period *period, double x)
{
    double spread = period->phi_squared + period->variance + exp(x);
    return exp(x) * (period->delta_squared - spread) / (2 * spread * spread) -
           (x - period->old_log) / (TAU * TAU);
}

static double new_volatility(const Period *period)
{
    double low = period->old_log - 1, high = period->old_log + 1;
    while (misfit(period, high) > 0)
        high += 1;
    for (int i = 0; i < 40; i++) {
        double middle = (low + high) / 2;
        *(misfit(period, middle) > 0 ? &low : &high) = middle;
    }
    return exp(low / 2);
}

Glicko glicko_update(Glicko player, const GlickoResult *results, int count)
{
    double information = 0, surprise = 0;
    for (int i = 0; i < count; i++) {
        double doubt = results[i].deviation / SCALE;
        double weight = 1 / sqrt(1 + 3 * doubt * doubt / (G_PI * G_PI));
        double lead = weight * (player.rating - results[i].rating) / SCALE;
        /* A certain result would make the variance infinite. */
        double expected = CLAMP(1 / (1 + exp(-lead)), 1e-9, 1 - 1e-9);
        information += weight * weight * expected * (1 - expected);
        surprise += weight * (results[i].score - expected);
    }
    Period period = {pow(player.deviation / SCALE, 2), 1 / information,
                     pow(surprise / information, 2), 2 * log(player.volatility)};
    double volatility = new_volatility(&period);
    double phi_squared = 1 / (1 / (period.phi_squared + volatility * volatility) + information);
    return (Glicko){player.rating + SCALE * phi_squared * surprise,
                    fmin(SCALE * sqrt(phi_squared), GLICKO_DEVIATION_MAX), volatility};
}

Glicko glicko_rest(Glicko player, int periods)
{
    double growth = SCALE * player.volatility * sqrt(MAX(periods, 0));
    player.deviation = fmin(hypot(player.deviation, growth), GLICKO_DEVIATION_MAX);
    return player;
}

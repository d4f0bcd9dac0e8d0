/* Mark Glickman's Glicko-2: a rating that knows how sure it is. */
#ifndef ENGINE_LEARN_GLICKO_H
#define ENGINE_LEARN_GLICKO_H

enum { GLICKO_DEVIATION_MAX = 350 };

typedef struct {
    double rating, deviation; /* in Elo */
    double volatility;
} Glicko;

typedef struct {
    double rating, deviation; /* the opponent's */
    double score;             /* 1, 0.5 or 0 */
} GlickoResult;

/* Somebody of whom nothing is known. */
Glicko glicko_start(double rating);
/* After one rating period with these results, of which there is at least one. */
Glicko glicko_update(Glicko player, const GlickoResult *results, int count);
/* After so many periods with none. */
Glicko glicko_rest(Glicko player, int periods);

#endif

/* Decides the steps of an opening for an AI that does not. */
#ifndef ENGINE_HOST_RUN_STAND_IN_H
#define ENGINE_HOST_RUN_STAND_IN_H

#include "engine/rules/game.h"

/* The AI's own opinion, where it has one. `appraise` stores how good a position with a free opening
 * is for Black, on the scale of FivelineReport.score, using one of `parts` parts of the step's
 * time. After false, a count of open lines stands in. */
typedef struct {
    bool (*appraise)(void *context, const Game *position, int parts, int *score);
    void *context;
} Adviser;

/* One of game_legal_events. The game is in its opening. */
Event stand_in_decide(const Game *game, uint64_t seed, Adviser adviser);

#endif

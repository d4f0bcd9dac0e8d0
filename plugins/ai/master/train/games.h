/* Self-play games as text. After the header, each line is a game on 15x15: the opening's points,
 * then each searched move with its player's score, such as "H8 J9 G7=35 G8=-20". */
#ifndef PLUGINS_AI_MASTER_TRAIN_GAMES_H
#define PLUGINS_AI_MASTER_TRAIN_GAMES_H

#include "engine/base/problem.h"
#include "engine/rules/game.h"

#include <stdio.h>

#define GAMES_HEADER "fiveline-games 1 freestyle"

typedef struct {
    Game round;
    int opening_length;
    int scores[BOARD_MAX_POINTS]; /* by move, from the end of the opening */
} TrainingGame;

void training_game_write(const TrainingGame *game, FILE *file);
/* Calls `visit` with each game of a file, until it returns false. */
bool games_read(const char *path, bool (*visit)(void *context, const TrainingGame *game),
                void *context, Problem *problem);

#endif

/* Self-play games as text. A header such as "fiveline-games 2 renju 15" gives the terms of the
 * games below it. Each is a line: the opening's points, then each searched move with its player's
 * score, such as "H8 J9 G7=35 G8=-20". */
#ifndef PLUGINS_AI_MASTER_TRAIN_GAMES_H
#define PLUGINS_AI_MASTER_TRAIN_GAMES_H

#include "engine/base/problem.h"
#include "engine/rules/game.h"

#include <stdio.h>

/* A longer game counts as drawn. */
enum { TRAINING_MOVES_MAX = 120 };

typedef struct {
    Game round;
    int opening_length;
    int scores[TRAINING_MOVES_MAX]; /* by move, from the end of the opening */
} TrainingGame;

void games_write_header(Terms terms, FILE *file);
void training_game_write(const TrainingGame *game, FILE *file);
/* Calls `visit` with each game of a file. A last line that is unended and unreadable is left out.
 */
bool games_read(const char *path, void (*visit)(void *context, const TrainingGame *game),
                void *context, Problem *problem);

#endif

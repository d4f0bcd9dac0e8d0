/* The positions of self-play games, laid out as the network sees them. */
#ifndef PLUGINS_AI_MASTER_TRAIN_SAMPLES_H
#define PLUGINS_AI_MASTER_TRAIN_SAMPLES_H

#include "engine/tactics/position.h"
#include "plugins/ai/master/network/weights.h"
#include "plugins/ai/master/train/games.h"

typedef struct {
    uint16_t rows[DIRECTION_COUNT][2]; /* the mover's view, then the opponent's */
    uint8_t nearness[2];
} SamplePoint;

typedef struct {
    float chance;   /* that the side to move wins */
    int best;       /* the point played, or -1 if that teaches nothing */
    int move_count; /* the first so many points are the moves to choose from */
    int point_count;
    SamplePoint points[];
} Sample;

typedef struct {
    Network network; /* only its pattern_rows */
    Position position;
    Sample **items;
    size_t count;
    size_t capacity;
} Samples;

/* NULL when memory runs out. */
Samples *samples_create(void);
void samples_destroy(Samples *samples);
/* Takes a Samples, so as to serve games_read. False when memory runs out. */
bool samples_add_game(void *context, const TrainingGame *game);

#endif

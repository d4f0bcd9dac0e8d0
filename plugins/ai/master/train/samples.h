/* The positions of self-play games. Each is kept in about 100 bytes, and laid out as the network
 * sees it only while it is studied. */
#ifndef PLUGINS_AI_MASTER_TRAIN_SAMPLES_H
#define PLUGINS_AI_MASTER_TRAIN_SAMPLES_H

#include "engine/tactics/position.h"
#include "plugins/ai/master/network/weights.h"
#include "plugins/ai/master/train/games.h"

#include <glib.h>

enum { NO_POINT = BOARD_MAX_POINTS };

typedef struct {
    uint32_t first_stone; /* of its game, in Samples.stones */
    uint8_t stone_count, size;
    Cell best;                      /* the point played, or NO_CELL if that teaches nothing */
    float chance;                   /* that the side to move wins */
    uint32_t moves[BOARD_MAX_SIZE]; /* those to choose from, a bit for each column */
} Sample;

typedef struct {
    /* Counted through the tables: the mover's view, then the opponent's. */
    uint16_t rows[DIRECTION_COUNT][2];
    uint8_t nearness[2];
} ExamplePoint;

typedef struct {
    uint16_t points[WIN_LENGTH]; /* among the example's; NO_POINT for a stone */
    uint8_t view, kind;
} ExampleWindow;

typedef struct {
    int side;
    float chance;
    int best;       /* among the points, or -1 */
    int move_count; /* the first so many points are the moves to choose from */
    int point_count, window_count;
    ExamplePoint points[BOARD_MAX_POINTS];
    ExampleWindow windows[WINDOWS_MAX];
} Example;

typedef struct {
    WindowTable window_table;
    GArray *stones;              /* of Cell */
    GArray *studied, *held_back; /* of Sample; one pair of games in 25 is held back */
    int game_count;
    Rule rule;       /* of the first game */
    float hindsight; /* how much of a target comes from the rest of the game, not its own search */
    Position position;
    uint16_t pattern_rows[PATTERN_COUNT][2];
    uint16_t blanks[BOARD_MAX_SIZE + 1][GRID_CELLS][DIRECTION_COUNT]; /* patterns, by size */
} Samples;

Samples *samples_create(float hindsight);
void samples_destroy(Samples *samples);
/* Takes a Samples, so as to serve games_read. */
void samples_add_game(void *context, const TrainingGame *game);
void samples_lay_out(const Samples *samples, const Sample *sample, Example *example);

#endif

/* Open threes and fours, under the board's rule, as docs/rules.md defines them. */
#ifndef ENGINE_RULES_THREATS_H
#define ENGINE_RULES_THREATS_H

#include "engine/rules/board.h"

typedef enum { THREAT_LIVE_THREE, THREAT_DEAD_FOUR, THREAT_LIVE_FOUR } ThreatType;

typedef struct {
    ThreatType type;
    Stone color;
    int direction;
    int cell_count;
    Point cells[4];
    int win_point_count;
    Point win_points[2];
} Threat;

/* Along one line, a stone starts at most one three or one four. */
enum {
    LINE_THREATS_MAX = BOARD_MAX_SIZE,
    MOVE_THREATS_MAX = DIRECTION_COUNT * 4,
    BOARD_THREATS_MAX = DIRECTION_COUNT * BOARD_MAX_POINTS,
};

/* "live_three", "dead_four" or "live_four". */
const char *threat_type_name(ThreatType type);

/* Each returns how many threats it stored. */
int threats_on_line(const Board *board, Point through, int direction, Stone color,
                    Threat threats[LINE_THREATS_MAX]);
int threats_on_board(const Board *board, Stone color, Threat threats[BOARD_THREATS_MAX]);
/* The new threats of the stone at `move`, which is the last one placed on `board`. */
int threats_of_move(const Board *board, Point move, Threat threats[MOVE_THREATS_MAX]);

#endif

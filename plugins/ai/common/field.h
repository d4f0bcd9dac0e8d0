/* A board that knows what a stone of either colour would make on each empty point. A point is its
 * index in Board.cells. */
#ifndef PLUGINS_AI_COMMON_FIELD_H
#define PLUGINS_AI_COMMON_FIELD_H

#include "engine/rules/board.h"

enum { NO_POINT = -1 };

/* Bits, so that several can be asked for at once. */
typedef enum {
    MAKES_THREE = 1,      /* an open three */
    MAKES_FOUR = 2,       /* any four */
    MAKES_DOUBLE = 4,     /* threats on two lines */
    MAKES_TWO_WINS = 8,   /* two win points: an open four or two fours */
    MAKES_OPEN_FOUR = 16, /* so the colour has an open three */
    MAKES_FIVE = 32,
} Makes;

typedef struct {
    uint16_t makes;
    uint16_t
        worth; /* grows with the fives that the stone could be part of, and how full they are */
} Prospect;

typedef struct {
    Board board;
    int point_count;
    Prospect lines[2][BOARD_MAX_POINTS][DIRECTION_COUNT];  /* by colour - 1 */
    Prospect points[2][BOARD_MAX_POINTS];                  /* all zero where there is a stone */
    uint32_t bits[3][DIRECTION_COUNT][2 * BOARD_MAX_SIZE]; /* each line's points, by Stone */
} Field;

void field_init(Field *field, int size, const uint8_t *cells);
/* STONE_NONE takes a stone away. */
void field_set(Field *field, int point, Stone stone);

static inline bool field_is_empty(const Field *field, int point)
{
    return field->board.cells[point] == STONE_NONE;
}

static inline bool field_makes(const Field *field, int point, Stone color, unsigned makes)
{
    return field->points[color - 1][point].makes & makes;
}

static inline int field_worth(const Field *field, int point, Stone color)
{
    return field->points[color - 1][point].worth;
}

/* The first point at which `color` makes any of `makes`, or NO_POINT. */
int field_find(const Field *field, Stone color, unsigned makes);
int field_count(const Field *field, Stone color, unsigned makes);
/* Whether a stone of `color` at the point leaves the other side nowhere to make any of `makes`. */
bool field_prevents(Field *field, int point, Stone color, unsigned makes);

#endif

/* A board that knows what a stone of either colour would make on each empty point. A point is its
 * index in Board.cells. */
#ifndef PLUGINS_AI_COMMON_FIELD_H
#define PLUGINS_AI_COMMON_FIELD_H

#include "engine/rules/renju.h"
#include "engine/tactics/shapes.h"

enum { NO_POINT = -1 };

/* Bits, so that several can be asked for at once. */
typedef enum {
    FORMS_THREE = 1,      /* an open three */
    FORMS_FOUR = 2,       /* any four */
    FORMS_DOUBLE = 4,     /* threats on two lines */
    FORMS_TWO_WINS = 8,   /* two win points: an open four or two fours */
    FORMS_OPEN_FOUR = 16, /* so the colour has an open three */
    FORMS_FIVE = 32,
    FORMS_FOUL = 64, /* under Renju, the shapes of one, though its threes may be false */
} Forms;

typedef struct {
    uint16_t forms;
    uint16_t
        worth; /* grows with the fives that the stone could be part of, and how full they are */
} Prospect;

typedef struct {
    Board board;
    const Shapes *shapes;
    int point_count;
    Prospect lines[2][BOARD_MAX_POINTS][DIRECTION_COUNT];  /* by colour - 1 */
    Prospect points[2][BOARD_MAX_POINTS];                  /* all zero where there is a stone */
    uint32_t bits[3][DIRECTION_COUNT][2 * BOARD_MAX_SIZE]; /* each line's points, by Stone */
} Field;

void field_init(Field *field, const Board *board);
/* STONE_NONE takes a stone away. */
void field_set(Field *field, int point, Stone stone);

static inline bool field_is_empty(const Field *field, int point)
{
    return field->board.cells[point] == STONE_NONE;
}

static inline bool field_is_foul(const Field *field, int point, Stone color)
{
    Point at = {point % field->board.size, point / field->board.size};
    return (field->points[color - 1][point].forms & FORMS_FOUL) &&
           renju_foul(&field->board, at, color) != FOUL_NONE;
}

/* A foul forms nothing. */
static inline bool field_forms(const Field *field, int point, Stone color, unsigned forms)
{
    return (field->points[color - 1][point].forms & forms) && !field_is_foul(field, point, color);
}

static inline int field_worth(const Field *field, int point, Stone color)
{
    return field->points[color - 1][point].worth;
}

/* The first point at which `color` makes any of `forms`, or NO_POINT. */
int field_find(const Field *field, Stone color, unsigned forms);
int field_count(const Field *field, Stone color, unsigned forms);
/* Whether `color` has an open three with no gap in it. */
bool field_has_solid_three(const Field *field, Stone color);
/* Whether a stone of `color` at the point leaves the other side nowhere to make any of `forms`. */
bool field_prevents(Field *field, int point, Stone color, unsigned forms);

#endif

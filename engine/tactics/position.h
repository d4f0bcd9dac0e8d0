/* A board for searching: it knows, move by move, what each side would threaten on each point. */
#ifndef ENGINE_TACTICS_POSITION_H
#define ENGINE_TACTICS_POSITION_H

#include "engine/rules/renju.h"
#include "engine/tactics/cell.h"

/* What a stone on an empty point would make, in all four directions together. In Renju a black
 * one that makes less than an open four may be a foul too: ask position_is_foul. */
typedef enum {
    MAKES_NOTHING,
    MAKES_THREE, /* an open three */
    MAKES_TWO_THREES,
    MAKES_FOUR,
    MAKES_FOUR_AND_MORE, /* and a closed three, so another four can follow */
    MAKES_FOUR_THREE,
    MAKES_OPEN_FOUR, /* or two fours */
    MAKES_FIVE,
    MAKES_COUNT,
    MAKES_LISTED = MAKES_TWO_THREES, /* weaker points are too many to count and list */
} Makes;

enum {
    NEIGHBOURS = DIRECTION_COUNT * 2 * REACH,
    RIM_NEIGHBOURS = DIRECTION_COUNT * 2 * RIM_REACH,
    TALLY_LIMIT = 4005,
    PLACED_MAX = 272,
};

/* The sum of a point's four shapes, weighted so that it tells what the point makes. Black's is in
 * the low half and white's in the high one. */
typedef uint32_t Tally;

typedef struct {
    Cell cell;
    Tally tally;
} OldTally;

typedef struct {
    _Alignas(uint64_t) Cell cell;
    uint8_t side, from, to;
} Relisting;

/* What it takes to undo a move. */
typedef struct {
    uint64_t hash;
    Cell cell;
    uint8_t retallied, relisted;
    OldTally old_tallies[RIM_NEIGHBOURS + 1];
    Relisting relistings[2 * (RIM_NEIGHBOURS + 1)];
} Placement;

typedef struct {
    int16_t step;   /* from a stone to this neighbour */
    int16_t weight; /* of the stone in the neighbour's pattern */
} Neighbour;

typedef struct {
    int16_t step, weight;
    int16_t rim_weight; /* one of the two weights is 0 */
    int16_t direction;
} RimNeighbour;

/* Large: keep it on the heap. A side is 0 for black and 1 for white. */
typedef struct {
    Rule rule;
    int size;
    int side; /* to move */
    int empty_count;
    int placed; /* stones since position_load: at most PLACED_MAX */
    uint64_t hash;
    uint16_t counts[2][MAKES_COUNT];
    uint8_t stones[GRID_CELLS]; /* a Stone or PATTERN_WALL */
    uint16_t patterns[GRID_CELLS][DIRECTION_COUNT];
    uint8_t rims[GRID_CELLS][DIRECTION_COUNT]; /* all 0 under free-style */
    Tally tallies[GRID_CELLS];
    uint16_t slots[GRID_CELLS][2]; /* where a point stands in its list */
    Cell lists[2][MAKES_COUNT][BOARD_MAX_POINTS];
    Placement history[PLACED_MAX];
    Board board; /* for judging fouls; not kept up under free-style */

    const Shapes *shapes;
    Neighbour neighbours[NEIGHBOURS];
    RimNeighbour rim_neighbours[RIM_NEIGHBOURS];
    Tally pair_tallies[LINE_COUNT << 4];
    uint8_t tally_makes[2][TALLY_LIMIT];
} Position;

/* The position starts as all zero. It follows the board's rule. */
void position_load(Position *position, const Board *board, Stone to_move);

void position_play(Position *position, Cell cell);
void position_undo(Position *position);
/* Gives the turn away; a second call takes it back. */
void position_pass(Position *position);

uint64_t position_hash_after(const Position *position, Cell cell);

/* Copies the points that make from `most` down to `least` for a side. Returns how many. */
int position_collect(const Position *position, int side, Makes most, Makes least, Cell *cells);

/* `wanted` if the side to move may play there; else the nearest point where it may, if there is
 * one. */
Cell position_legal_move(const Position *position, Cell wanted);

/* Whether a black stone on an empty point has the shapes of a foul, though its threes may be false.
 */
bool position_looks_foul(const Position *position, Cell cell);

/* `stones` is 1 for a black one or 2 for a white one, and negative to remove it. */
static inline void patterns_add_stone(uint16_t patterns[GRID_CELLS][DIRECTION_COUNT], Cell cell,
                                      int stones)
{
    uint16_t(*middle)[DIRECTION_COUNT] = &patterns[cell];
#pragma GCC unroll 4
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
#pragma GCC unroll 9
        for (int offset = -REACH; offset <= REACH; offset++)
            middle[offset * cell_step(direction)][direction] +=
                (uint16_t)(stones * pattern_weight(-offset));
    }
}

static inline bool position_has_fouls(const Position *position, int side)
{
    return position->rule == RULE_RENJU && side == 0;
}

/* For the side to move, on an empty point. */
static inline bool position_is_foul(const Position *position, Cell cell)
{
    return position_has_fouls(position, position->side) && position_looks_foul(position, cell) &&
           renju_foul(&position->board, cell_point(cell), STONE_BLACK) != FOUL_NONE;
}

/* For a cell that may lie past the margin. */
static inline bool position_reaches_free(const Position *position, int cell)
{
    return cell >= 0 && cell < GRID_CELLS && position->stones[cell] == STONE_NONE;
}

/* The shape that a side's stone on an empty point would have in a direction, once the other side
 * has played `offset` points along it, or, with 0, as it is. */
static inline LineShape position_shape(const Position *position, int side, Cell cell, int direction,
                                       int offset)
{
    int stones = 2 - side;
    int rim = position->rims[cell][direction];
    int pattern = position->patterns[cell][direction];
    if (offset < -REACH || offset > REACH)
        rim += stones * rim_weight(offset);
    else
        pattern += stones * pattern_weight(offset);
    return shape_of(position->shapes, rim, pattern, side);
}

/* Takes the fouls of the side to move out of a list. Returns how many cells are left. */
int position_drop_fouls(const Position *position, Cell *cells, int count);

static inline bool position_is_free(const Position *position, Cell cell)
{
    return position->stones[cell] == STONE_NONE;
}

/* A point that is taken makes nothing. */
static inline Makes position_makes(const Position *position, int side, Cell cell)
{
    return (Makes)position->tally_makes[side][(uint16_t)(position->tallies[cell] >> (16 * side))];
}

static inline int position_count(const Position *position, int side, Makes makes)
{
    return position->counts[side][makes];
}

/* Any one of the points counted. */
static inline Cell position_find(const Position *position, int side, Makes makes)
{
    return position->lists[side][makes][0];
}

static inline bool position_faces_four(const Position *position)
{
    return position_count(position, position->side ^ 1, MAKES_FIVE) > 0;
}

/* Whether the opponent of the side to move threatens to make an open four. */
static inline bool position_faces_three(const Position *position)
{
    return position_count(position, position->side ^ 1, MAKES_OPEN_FOUR) > 0;
}

static inline bool position_can_make_four(const Position *position, int side)
{
    const uint16_t *counts = position->counts[side];
    return counts[MAKES_FOUR] | counts[MAKES_FOUR_AND_MORE] | counts[MAKES_FOUR_THREE] |
           counts[MAKES_OPEN_FOUR];
}

#endif

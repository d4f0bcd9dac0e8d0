#include "engine/solve/position.h"

#include "engine/rules/random.h"

#include <stddef.h>
#include <string.h>

/* Each weight is more than any sum of weaker shapes, but two fours equal an open four. */
enum {
    TALLY_THREE = 1,
    TALLY_OPEN_THREE = 5,
    TALLY_FOUR = 25,
    TALLY_OPEN_FOUR = 50,
    TALLY_FIVE = 250,
};

static const uint64_t WHITE_TO_MOVE = 0x6a09e667f3bcc909U;

static uint64_t stone_hash(Cell cell, int side)
{
    Random random = {(uint64_t)(2 * cell + side)};
    return random_next(&random);
}

void position_init(Position *position)
{
    static const Tally WEIGHTS[SHAPE_COUNT] = {
        0, 0, TALLY_THREE, TALLY_OPEN_THREE, TALLY_FOUR, TALLY_OPEN_FOUR, TALLY_FIVE};
    static const int LEAST_TALLY[MAKES_COUNT] = {
        [MAKES_THREE] = TALLY_OPEN_THREE,
        [MAKES_TWO_THREES] = 2 * TALLY_OPEN_THREE,
        [MAKES_FOUR] = TALLY_FOUR,
        [MAKES_FOUR_AND_MORE] = TALLY_FOUR + TALLY_THREE,
        [MAKES_FOUR_THREE] = TALLY_FOUR + TALLY_OPEN_THREE,
        [MAKES_OPEN_FOUR] = TALLY_OPEN_FOUR,
        [MAKES_FIVE] = TALLY_FIVE,
    };
    shapes_init(&position->shapes);
    for (int black = 0; black < SHAPE_COUNT; black++)
        for (int white = 0; white < SHAPE_COUNT; white++)
            position->pair_tallies[black | white << 4] = WEIGHTS[black] | WEIGHTS[white] << 16;
    for (int makes = 0; makes < MAKES_COUNT; makes++)
        memset(position->tally_makes + LEAST_TALLY[makes], makes, TALLY_LIMIT - LEAST_TALLY[makes]);
}

static inline void enlist(Position *position, int side, Makes makes, Cell cell)
{
    if (makes == MAKES_NOTHING)
        return;
    uint16_t slot = position->counts[side][makes]++;
    position->lists[side][makes][slot] = cell;
    position->slots[cell][side] = slot;
}

static inline void delist(Position *position, int side, Makes makes, Cell cell)
{
    if (makes == MAKES_NOTHING)
        return;
    Cell *list = position->lists[side][makes];
    Cell last = list[--position->counts[side][makes]];
    uint16_t slot = position->slots[cell][side];
    list[slot] = last;
    position->slots[last][side] = slot;
}

static inline void change_tally(Position *position, Cell cell, Tally by)
{
    Makes before[2] = {position_makes(position, 0, cell), position_makes(position, 1, cell)};
    position->tallies[cell] += by;
    for (int side = 0; side < 2; side++) {
        Makes after = position_makes(position, side, cell);
        if (after != before[side]) {
            delist(position, side, before[side], cell);
            enlist(position, side, after, cell);
        }
    }
}

static inline Tally pattern_tally(const Position *position, int pattern)
{
    return position->pair_tallies[position->shapes.pairs[pattern]];
}

void position_play(Position *position, Cell cell)
{
    int stone = position->side + 1;
    Placement *placement = &position->history[position->placed++];
    TallyChange *changes = placement->changes;
    changes[0] = (TallyChange){cell, -position->tallies[cell]};
    int count = 1;
    /* Few neighbours change, and which is unpredictable: gather them without a branch. */
#pragma GCC unroll 4
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
#pragma GCC unroll 9
        for (int offset = -REACH; offset <= REACH; offset++) {
            if (offset == 0)
                continue;
            ptrdiff_t other = (ptrdiff_t)cell + offset * cell_step(direction);
            int before = position->patterns[other][direction];
            int after = before + stone * pattern_weight(-offset);
            position->patterns[other][direction] = (uint16_t)after;
            Tally by = pattern_tally(position, after) - pattern_tally(position, before);
            changes[count] = (TallyChange){(Cell)other, by};
            count += (by != 0) & (position->stones[other] == STONE_NONE);
        }
    }
    for (int i = 0; i < count; i++)
        change_tally(position, changes[i].cell, changes[i].by);
    placement->cell = cell;
    placement->change_count = (uint16_t)count;
    position->stones[cell] = (uint8_t)stone;
    position->empty_count--;
    position->hash = position_hash_after(position, cell);
    position->side ^= 1;
}

void position_undo(Position *position)
{
    const Placement *placement = &position->history[--position->placed];
    Cell cell = placement->cell;
    int stone = position->stones[cell];
    position->side ^= 1;
    position->hash = position_hash_after(position, cell);
    position->empty_count++;
    position->stones[cell] = STONE_NONE;
#pragma GCC unroll 4
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
#pragma GCC unroll 9
        for (int offset = -REACH; offset <= REACH; offset++)
            position->patterns[(ptrdiff_t)cell + offset * cell_step(direction)][direction] -=
                (uint16_t)(stone * pattern_weight(-offset));
    }
    for (int i = placement->change_count - 1; i >= 0; i--)
        change_tally(position, placement->changes[i].cell, -placement->changes[i].by);
}

void position_pass(Position *position)
{
    position->side ^= 1;
    position->hash ^= WHITE_TO_MOVE;
}

uint64_t position_hash_after(const Position *position, Cell cell)
{
    return position->hash ^ stone_hash(cell, position->side) ^ WHITE_TO_MOVE;
}

static int room_towards(const Position *position, Cell cell, int step)
{
    int room = 0;
    while (room < REACH && position->stones[cell + (room + 1) * step] != PATTERN_WALL)
        room++;
    return room;
}

static void clear(Position *position, int size)
{
    position->size = size;
    position->side = 0;
    position->empty_count = size * size;
    position->placed = 0;
    position->hash = stone_hash(NO_CELL, size);
    memset(position->counts, 0, sizeof position->counts);
    memset(position->patterns, 0, sizeof position->patterns);
    memset(position->tallies, 0, sizeof position->tallies);
    memset(position->stones, PATTERN_WALL, sizeof position->stones);
    for (int y = 0; y < size; y++)
        memset(&position->stones[cell_at((Point){0, y})], STONE_NONE, size);
    for (int i = 0; i < size * size; i++) {
        Cell cell = cell_at((Point){i % size, i / size});
        for (int direction = 0; direction < DIRECTION_COUNT; direction++)
            position->patterns[cell][direction] =
                (uint16_t)pattern_blank(room_towards(position, cell, -cell_step(direction)),
                                        room_towards(position, cell, cell_step(direction)));
    }
}

static void give_turn(Position *position, Stone stone)
{
    if (position->side + 1 != (int)stone)
        position_pass(position);
}

void position_load(Position *position, const Board *board, Stone to_move)
{
    clear(position, board->size);
    for (int i = 0; i < board->size * board->size; i++) {
        if (board->cells[i] == STONE_NONE)
            continue;
        give_turn(position, (Stone)board->cells[i]);
        position_play(position, cell_at((Point){i % board->size, i / board->size}));
    }
    give_turn(position, to_move);
    position->placed = 0;
}

int position_collect(const Position *position, int side, Makes most, Makes least, Cell *cells)
{
    int count = 0;
    for (int makes = (int)most; makes >= (int)least; makes--)
        for (int i = 0; i < position->counts[side][makes]; i++)
            cells[count++] = position->lists[side][makes][i];
    return count;
}

#include "engine/tactics/position.h"

#include "engine/rules/random.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* Each weight is more than any sum of weaker shapes, but two fours equal an open four. */
enum {
    TALLY_THREE = 1,
    TALLY_OPEN_THREE = 5,
    TALLY_FOUR = 25,
    TALLY_OPEN_FOUR = 50,
    TALLY_FIVE = 250,
    TALLY_LISTED = 2 * TALLY_OPEN_THREE, /* no weaker point is in a list, or a foul */
};

static const uint64_t WHITE_TO_MOVE = 0x6a09e667f3bcc909U;

/* For Black in Renju two fours are a foul, so they are told from an open four. */
enum { RENJU_OPEN_FOUR = 125, RENJU_FOUL = 250, RENJU_FIVE = 1001 };

static uint64_t stone_hash(Cell cell, int side)
{
    Random random = {(uint64_t)(2 * cell + side)};
    return random_next(&random);
}

static Tally shape_weight(LineShape shape, bool has_fouls)
{
    static const Tally WEIGHTS[LINE_COUNT][2] = {
        [LINE_THREE] = {TALLY_THREE, TALLY_THREE},
        [LINE_SPLIT_THREE] = {TALLY_OPEN_THREE, TALLY_THREE},
        [LINE_OPEN_THREE] = {TALLY_OPEN_THREE, TALLY_OPEN_THREE},
        [LINE_FOUR] = {TALLY_FOUR, TALLY_FOUR},
        [LINE_LOOSE_FOUR] = {TALLY_FOUR, TALLY_FOUR},
        [LINE_TWO_FOURS] = {TALLY_OPEN_FOUR, 2 * RENJU_OPEN_FOUR},
        [LINE_OPEN_FOUR] = {TALLY_OPEN_FOUR, RENJU_OPEN_FOUR},
        [LINE_FIVE] = {TALLY_FIVE, RENJU_FIVE},
        [LINE_OVERLINE] = {0, RENJU_FOUL}};
    return WEIGHTS[shape][has_fouls];
}

static Makes plain_makes(int tally)
{
    static const int LEAST_TALLY[MAKES_COUNT] = {
        [MAKES_THREE] = TALLY_OPEN_THREE,
        [MAKES_TWO_THREES] = 2 * TALLY_OPEN_THREE,
        [MAKES_FOUR] = TALLY_FOUR,
        [MAKES_FOUR_AND_MORE] = TALLY_FOUR + TALLY_THREE,
        [MAKES_FOUR_THREE] = TALLY_FOUR + TALLY_OPEN_THREE,
        [MAKES_OPEN_FOUR] = TALLY_OPEN_FOUR,
        [MAKES_FIVE] = TALLY_FIVE,
    };
    int makes = MAKES_FIVE;
    while (tally < LEAST_TALLY[makes])
        makes--;
    return (Makes)makes;
}

static bool has_two_fours_or_overline(int tally)
{
    return tally / RENJU_OPEN_FOUR + tally % RENJU_OPEN_FOUR / TALLY_FOUR >= 2;
}

static bool has_two_threes(int tally)
{
    return tally % TALLY_FOUR >= 2 * TALLY_OPEN_THREE;
}

/* A foul of fours stays listed as a four, since one white stone may make it a legal one. */
static Makes renju_makes(int tally)
{
    if (tally >= RENJU_FIVE)
        return MAKES_FIVE;
    if (has_two_fours_or_overline(tally))
        return MAKES_FOUR;
    if (has_two_threes(tally))
        return tally >= TALLY_FOUR ? MAKES_FOUR_THREE : MAKES_THREE;
    return plain_makes(tally);
}

static RimNeighbour rim_neighbour(int index)
{
    int direction = index / (2 * RIM_REACH);
    int distance = index % RIM_REACH + 1;
    int offset = index / RIM_REACH % 2 ? distance : -distance;
    return (RimNeighbour){(int16_t)(offset * cell_step(direction)),
                          (int16_t)(distance <= REACH ? pattern_weight(-offset) : 0),
                          (int16_t)(distance <= REACH ? 0 : rim_weight(-offset)),
                          (int16_t)direction};
}

static void fill_tables(Position *position, Rule rule)
{
    position->rule = rule;
    position->shapes = shapes_for(rule);
    Neighbour *neighbour = position->neighbours;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++)
        for (int offset = -REACH; offset <= REACH; offset++)
            if (offset != 0)
                *neighbour++ = (Neighbour){(int16_t)(offset * cell_step(direction)),
                                           (int16_t)pattern_weight(-offset)};
    for (int i = 0; i < RIM_NEIGHBOURS; i++)
        position->rim_neighbours[i] = rim_neighbour(i);
    bool has_fouls = position_has_fouls(position, 0);
    for (int black = 0; black < LINE_COUNT; black++)
        for (int white = 0; white < LINE_COUNT; white++)
            position->pair_tallies[black | white << 4] =
                shape_weight((LineShape)black, has_fouls) | shape_weight((LineShape)white, false)
                                                                << 16;
    for (int tally = 0; tally < TALLY_LIMIT; tally++) {
        position->tally_makes[0][tally] =
            (uint8_t)(has_fouls ? renju_makes(tally) : plain_makes(tally));
        position->tally_makes[1][tally] = (uint8_t)plain_makes(tally);
    }
}

static inline void enlist(Position *position, int side, Makes makes, Cell cell)
{
    uint16_t slot = position->counts[side][makes]++;
    position->lists[side][makes][slot] = cell;
    position->slots[cell][side] = slot;
}

static inline void delist(Position *position, int side, Makes makes, Cell cell)
{
    Cell *list = position->lists[side][makes];
    Cell last = list[--position->counts[side][makes]];
    uint16_t slot = position->slots[cell][side];
    list[slot] = last;
    position->slots[last][side] = slot;
}

static inline void relist(Position *position, Relisting relisting)
{
    if (relisting.from >= MAKES_LISTED)
        delist(position, relisting.side, relisting.from, relisting.cell);
    if (relisting.to >= MAKES_LISTED)
        enlist(position, relisting.side, relisting.to, relisting.cell);
}

/* Few points are strong enough for a list, and which is unpredictable, so they are noted without a
 * branch: a bit in `strong` for each of the placement's old tallies. */
static inline void retally(Position *position, Placement *placement, Cell cell, Tally tally,
                           int *retallied, uint64_t *strong)
{
    const Tally top_bits = 0x80008000U;
    const Tally lift = top_bits - 0x10001U * TALLY_LISTED;
    Tally before = position->tallies[cell];
    position->tallies[cell] = tally;
    *strong |= (uint64_t)((((before + lift) | (tally + lift)) & top_bits) != 0) << *retallied;
    placement->old_tallies[(*retallied)++] = (OldTally){cell, before};
}

static inline Tally pattern_tally(const Position *position, int rim, int pattern)
{
    return position->pair_tallies[position->shapes->pairs[rim][pattern]];
}

static inline void finish_retally(Position *position, Placement *placement, int retallied,
                                  uint64_t strong)
{
    int relisted = 0;
    for (; strong; strong &= strong - 1) {
        OldTally old = placement->old_tallies[__builtin_ctzll(strong)];
        for (int side = 0; side < 2; side++) {
            uint8_t from = position->tally_makes[side][(uint16_t)(old.tally >> (16 * side))];
            uint8_t to = (uint8_t)position_makes(position, side, old.cell);
            placement->relistings[relisted] = (Relisting){old.cell, (uint8_t)side, from, to};
            relisted += (from != to) & ((from | to) >= MAKES_LISTED);
        }
    }
    for (int i = 0; i < relisted; i++)
        relist(position, placement->relistings[i]);
    placement->retallied = (uint8_t)retallied;
    placement->relisted = (uint8_t)relisted;
}

static void update_tallies(Position *position, Placement *placement, Cell cell)
{
    int side = position->side;
    int retallied = 0;
    uint64_t strong = 0;
    uint32_t affected = 0;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++)
        affected |= (uint32_t)position->shapes->affected[position->patterns[cell][direction]][side]
                    << (2 * REACH * direction);
    retally(position, placement, cell, 0, &retallied, &strong);
    for (; affected; affected &= affected - 1) {
        int index = __builtin_ctz(affected);
        Neighbour neighbour = position->neighbours[index];
        Cell other = (Cell)(cell + neighbour.step);
        int pattern = position->patterns[other][index / (2 * REACH)];
        Tally tally = position->tallies[other] - pattern_tally(position, 0, pattern) +
                      pattern_tally(position, 0, pattern + (neighbour.weight << side));
        retally(position, placement, other, tally, &retallied, &strong);
    }
    finish_retally(position, placement, retallied, strong);
}

/* A bit for each of the RIM_REACH points on one side, from the nearest: those behind, then those
 * ahead. */
static inline uint64_t affected_with_rims(const Position *position, Cell cell, int direction)
{
    static const uint8_t REVERSED[1 << REACH] = {0, 8, 4, 12, 2, 10, 6, 14,
                                                 1, 9, 5, 13, 3, 11, 7, 15};
    const Shapes *shapes = position->shapes;
    int side = position->side;
    unsigned pattern = position->patterns[cell][direction];
    unsigned rim = position->rims[cell][direction];
    unsigned near = shapes->affected[pattern][side];
    unsigned behind =
        REVERSED[near % (1 << REACH)] | shapes->spoiled[pattern / SIDE_PATTERNS][rim / 3][side];
    unsigned ahead = near >> REACH | shapes->spoiled[pattern % SIDE_PATTERNS][rim % 3][side];
    return behind | ahead << RIM_REACH;
}

/* Under the other rules a stone can also spoil a five that it only touches. */
static void update_tallies_with_rims(Position *position, Placement *placement, Cell cell)
{
    int side = position->side;
    int retallied = 0;
    uint64_t strong = 0;
    uint64_t affected = 0;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++)
        affected |= affected_with_rims(position, cell, direction) << (2 * RIM_REACH * direction);
    retally(position, placement, cell, 0, &retallied, &strong);
    for (; affected; affected &= affected - 1) {
        RimNeighbour neighbour = position->rim_neighbours[__builtin_ctzll(affected)];
        int other = cell + neighbour.step;
        /* A rim does not tell an empty point from the wall. */
        if (!position_reaches_free(position, other))
            continue;
        int rim = position->rims[other][neighbour.direction];
        int pattern = position->patterns[other][neighbour.direction];
        Tally tally = position->tallies[other] - pattern_tally(position, rim, pattern) +
                      pattern_tally(position, rim + (neighbour.rim_weight << side),
                                    pattern + (neighbour.weight << side));
        retally(position, placement, (Cell)other, tally, &retallied, &strong);
    }
    finish_retally(position, placement, retallied, strong);
}

/* `stones` is as for patterns_add_stone. */
static void update_rims(Position *position, Cell cell, int stones)
{
    board_set(&position->board, cell_point(cell), stones > 0 ? (Stone)stones : STONE_NONE);
#pragma GCC unroll 8
    for (int i = 0; i < 2 * DIRECTION_COUNT; i++) {
        int offset = i % 2 ? RIM_REACH : -RIM_REACH;
        int other = cell + offset * cell_step(i / 2);
        if (other >= 0 && other < GRID_CELLS)
            position->rims[other][i / 2] += (uint8_t)(stones * rim_weight(-offset));
    }
}

void position_play(Position *position, Cell cell)
{
    assert(position->placed < PLACED_MAX);
    Placement *placement = &position->history[position->placed++];
    placement->cell = cell;
    placement->hash = position->hash;
    if (position->rule == RULE_FREESTYLE) {
        update_tallies(position, placement, cell);
    } else {
        update_tallies_with_rims(position, placement, cell);
        update_rims(position, cell, position->side + 1);
    }
    patterns_add_stone(position->patterns, cell, position->side + 1);
    position->stones[cell] = (uint8_t)(position->side + 1);
    position->empty_count--;
    position->hash = position_hash_after(position, cell);
    position->side ^= 1;
}

void position_undo(Position *position)
{
    const Placement *placement = &position->history[--position->placed];
    position->side ^= 1;
    position->hash = placement->hash;
    position->empty_count++;
    position->stones[placement->cell] = STONE_NONE;
    patterns_add_stone(position->patterns, placement->cell, -(position->side + 1));
    if (position->rule != RULE_FREESTYLE)
        update_rims(position, placement->cell, -(position->side + 1));
    for (int i = 0; i < placement->retallied; i++)
        position->tallies[placement->old_tallies[i].cell] = placement->old_tallies[i].tally;
    for (int i = placement->relisted - 1; i >= 0; i--) {
        Relisting done = placement->relistings[i];
        relist(position, (Relisting){done.cell, done.side, done.to, done.from});
    }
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
    position->hash = stone_hash(NO_CELL, size) + position->rule;
    position->board = (Board){.size = size, .rule = position->rule};
    memset(position->rims, 0, sizeof position->rims);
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
    if (!position->shapes || position->rule != board->rule)
        fill_tables(position, board->rule);
    clear(position, board->size);
    for (int i = 0; i < board->size * board->size; i++) {
        if (board->cells[i] == STONE_NONE)
            continue;
        give_turn(position, (Stone)board->cells[i]);
        position_play(position, cell_at((Point){i % board->size, i / board->size}));
        position->placed = 0;
    }
    give_turn(position, to_move);
}

int position_collect(const Position *position, int side, Makes most, Makes least, Cell *cells)
{
    int count = 0;
    for (int makes = (int)most; makes >= (int)least; makes--)
        for (int i = 0; i < position->counts[side][makes]; i++)
            cells[count++] = position->lists[side][makes][i];
    return count;
}

bool position_looks_foul(const Position *position, Cell cell)
{
    int tally = (uint16_t)position->tallies[cell];
    return tally < RENJU_FIVE && (has_two_fours_or_overline(tally) || has_two_threes(tally));
}

int position_drop_fouls(const Position *position, Cell *cells, int count)
{
    if (!position_has_fouls(position, position->side))
        return count;
    int kept = 0;
    for (int i = 0; i < count; i++)
        if ((uint16_t)position->tallies[cells[i]] < TALLY_LISTED ||
            !position_is_foul(position, cells[i]))
            cells[kept++] = cells[i];
    return kept;
}

Cell position_legal_move(const Position *position, Cell wanted)
{
    Cell best = wanted;
    int best_distance = INT_MAX;
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        int distance = abs(cell % GRID_WIDTH - wanted % GRID_WIDTH) +
                       abs(cell / GRID_WIDTH - wanted / GRID_WIDTH);
        if (distance < best_distance && position_is_free(position, (Cell)cell) &&
            !position_is_foul(position, (Cell)cell)) {
            best = (Cell)cell;
            best_distance = distance;
        }
    }
    return best;
}

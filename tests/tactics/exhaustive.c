#include "tests/tactics/exhaustive.h"

enum { POINTS = EXHAUSTIVE_SIZE * EXHAUSTIVE_SIZE, FIVES_MAX = DIRECTION_COUNT * POINTS };

__extension__ typedef unsigned __int128 Bits;

typedef struct {
    Bits attacker, defender;
} Stones;

static Bits fives[FIVES_MAX];
static int five_count;

static Bits bit_at(Point point)
{
    return (Bits)1 << (point.y * EXHAUSTIVE_SIZE + point.x);
}

static Bits without_lowest(Bits bits)
{
    return bits & (bits - 1);
}

static void list_fives(const Board *board)
{
    five_count = 0;
    for (int i = 0; i < POINTS * DIRECTION_COUNT; i++) {
        Point start = {i % EXHAUSTIVE_SIZE, i % POINTS / EXHAUSTIVE_SIZE};
        if (!board_contains(board, point_step(start, i / POINTS, WIN_LENGTH - 1)))
            continue;
        Bits five = 0;
        for (int step = 0; step < WIN_LENGTH; step++)
            five |= bit_at(point_step(start, i / POINTS, step));
        fives[five_count++] = five;
    }
}

/* The empty points of every unblocked five that lacks at most so many stones. */
static Bits points_of_fives(Bits own, Bits opposing, int lacking)
{
    Bits points = 0;
    for (int i = 0; i < five_count; i++) {
        if (fives[i] & opposing)
            continue;
        Bits rest = fives[i] & ~own;
        for (int stone = 0; stone < lacking; stone++)
            rest = without_lowest(rest);
        points |= rest ? 0 : fives[i] & ~own;
    }
    return points;
}

static bool attack(Stones stones, int left);

static bool every_defence_fails(Stones stones, int left)
{
    if (points_of_fives(stones.defender, stones.attacker, 1))
        return false;
    Bits winning = points_of_fives(stones.attacker, stones.defender, 1);
    if (winning) {
        stones.defender |= winning ^ without_lowest(winning);
        return attack(stones, left - 1);
    }
    if (left < 4 || !attack(stones, 3))
        return false;
    Bits empty = ~(stones.attacker | stones.defender) & (((Bits)1 << POINTS) - 1);
    for (; empty; empty = without_lowest(empty)) {
        Stones next = {stones.attacker, stones.defender | (empty ^ without_lowest(empty))};
        if (!attack(next, 3) && !attack(next, left - 1))
            return false;
    }
    return true;
}

static bool attack(Stones stones, int left)
{
    if (points_of_fives(stones.attacker, stones.defender, 1))
        return left >= 1;
    if (left < 3)
        return false;
    Bits moves = points_of_fives(stones.defender, stones.attacker, 1);
    if (!moves)
        moves = points_of_fives(stones.attacker, stones.defender, left == 3 ? 2 : 3);
    for (; moves; moves = without_lowest(moves)) {
        Stones next = {stones.attacker | (moves ^ without_lowest(moves)), stones.defender};
        if (every_defence_fails(next, left - 1))
            return true;
    }
    return false;
}

bool exhaustive_win(const Board *board, Stone attacker, const Point *first, int stones)
{
    Stones start = {0, 0};
    list_fives(board);
    for (int i = 0; i < POINTS; i++) {
        start.attacker |= (Bits)(board->cells[i] == attacker) << i;
        start.defender |= (Bits)(board->cells[i] == stone_other(attacker)) << i;
    }
    if (!first)
        return attack(start, stones);
    start.attacker |= bit_at(*first);
    return every_defence_fails(start, stones - 1);
}

#include "engine/host/check/trial_rounds.h"

#include <stddef.h>

enum { QUIET_SPAN = 9, QUIET_TRIES = 1000 };

static bool is_quiet(const Board *board, Point point, Stone stone)
{
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        int friends = 0;
        for (int step = 1 - WIN_LENGTH; step < WIN_LENGTH; step++) {
            Point other = point_step(point, direction, step);
            friends += board_contains(board, other) && board_at(board, other) == stone;
        }
        if (friends > 1)
            return false;
    }
    return true;
}

void trial_round_quiet(Game *round, Terms terms, int stones, uint64_t seed)
{
    Random random = {seed};
    int margin = (terms.size - QUIET_SPAN) / 2;
    game_start(round, terms, SEAT_ONE);
    for (int tries = 0; round->count < stones && tries < QUIET_TRIES; tries++) {
        Point point;
        point.x = margin + random_below(&random, QUIET_SPAN);
        point.y = margin + random_below(&random, QUIET_SPAN);
        if (is_quiet(&round->board, point, game_to_move(round)))
            game_play(round, point);
    }
}

void trial_round_edges(Game *round, Terms terms)
{
    int last = terms.size - 1;
    const Point points[] = {{0, 0}, {last, 0}, {0, last}, {last, last}, {last, terms.size / 2}};
    game_start(round, terms, SEAT_ONE);
    for (size_t i = 0; i < sizeof points / sizeof *points; i++)
        game_play(round, points[i]);
}

/* A tiling in which no line has more than two of a colour together. */
static Stone tiling_color(Point point)
{
    return (point.x + 2 * point.y) % 4 < 2 ? STONE_BLACK : STONE_WHITE;
}

/* The first free point of the mover's tiles, or failing that the last free point. */
static Point next_tile(const Game *round)
{
    int size = round->board.size;
    Point found = {0, 0};
    for (int i = 0; i < size * size; i++) {
        Point point = {i % size, i / size};
        if (!board_is_free(&round->board, point))
            continue;
        found = point;
        if (tiling_color(point) == game_to_move(round))
            break;
    }
    return found;
}

void trial_round_nearly_full(Game *round, Terms terms, int empty_points)
{
    game_start(round, terms, SEAT_ONE);
    for (int i = 0; i < terms.size * terms.size - empty_points; i++)
        game_play(round, next_tile(round));
}

void trial_round_one_gap(Game *round, Terms terms, Point gap)
{
    game_start(round, terms, SEAT_ONE);
    Board board = round->board;
    for (int i = 0; i < terms.size * terms.size; i++) {
        Point point = {i % terms.size, i / terms.size};
        if (!point_equal(point, gap))
            board_set(&board, point, tiling_color(point));
    }
    game_set_up(round, &board, tiling_color(gap));
}

bool trial_round_add_stone(Game *round, Random *random)
{
    int size = round->board.size, points = size * size, first = random_below(random, points);
    for (int i = 0; i < points && round->stone_count + 1 < points; i++) {
        Point point = {(first + i) % size, (first + i) % points / size};
        if (board_is_free(&round->board, point) && tiling_color(point) == game_to_move(round))
            return game_play(round, point) == MOVE_OK;
    }
    return false;
}

#include "tests/tactics/scatter.h"

#include "engine/rules/notation.h"

#include <string.h>

static bool makes_four(Board board, Point point, Stone stone)
{
    board_set(&board, point, stone);
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        for (int steps = 1 - WIN_LENGTH; steps < WIN_LENGTH; steps++) {
            Point other = point_step(point, direction, steps);
            if (board_is_free(&board, other) && board_wins_at(&board, other, stone))
                return true;
        }
    }
    return false;
}

Game scatter_stones(Random *random, int size, int count)
{
    return scatter_stones_under(RULE_FREESTYLE, random, size, count);
}

Game scatter_stones_under(Rule rule, Random *random, int size, int count)
{
    Game round;
    game_start(&round, (Terms){.rule = rule, .size = size}, SEAT_ONE);
    for (int tries = 0; round.count < count && tries < 20 * count; tries++) {
        int index = random_below(random, size * size);
        Point point = {index % size, index / size};
        if (game_judge(&round, point) == MOVE_OK &&
            !makes_four(round.board, point, game_to_move(&round)))
            game_play(&round, point);
    }
    return round;
}

static void place(Board *board, const char *list, Stone stone)
{
    Point point;
    for (size_t used; (used = point_parse(list, board->size, &point));
         list += used + strspn(list + used, " "))
        board_set(board, point, stone);
}

Board board_with(int size, const char *black, const char *white)
{
    Board board;
    board_init(&board, size);
    place(&board, black, STONE_BLACK);
    place(&board, white, STONE_WHITE);
    return board;
}

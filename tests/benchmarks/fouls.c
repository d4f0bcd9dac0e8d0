/* How long marking all of Black's forbidden points takes, on crowded boards. */
#include "engine/rules/game.h"
#include "engine/rules/random.h"

#include <glib.h>
#include <stdio.h>

enum { BOARDS = 500, REPEATS = 5 };

static int count_fouls(const Board *board)
{
    int count = 0;
    for (int i = 0; i < board->size * board->size; i++) {
        Point point = {i % board->size, i / board->size};
        count += board_is_free(board, point) && renju_foul(board, point, STONE_BLACK) != FOUL_NONE;
    }
    return count;
}

/* Random moves that neither win nor foul, on 30 to 60% of the points. */
static Board crowded_board(int size, Random *random)
{
    Game game;
    game_start(&game, (Terms){.rule = RULE_RENJU, .size = size}, SEAT_ONE);
    int stones = size * size * (30 + random_below(random, 31)) / 100;
    while (game.count < stones) {
        Point point = {random_below(random, size), random_below(random, size)};
        if (game_judge(&game, point) == MOVE_OK &&
            !board_wins_at(&game.board, point, game_to_move(&game)))
            game_play(&game, point);
    }
    return game.board;
}

static void time_size(int size)
{
    Random random = {1};
    int64_t total = 0, slowest = 0;
    int fouls = 0;
    for (int i = 0; i < BOARDS; i++) {
        Board board = crowded_board(size, &random);
        int64_t best = INT64_MAX; /* so that another process's turn is not counted */
        for (int repeat = 0; repeat < REPEATS; repeat++) {
            int64_t started = g_get_monotonic_time();
            fouls += count_fouls(&board);
            best = MIN(best, g_get_monotonic_time() - started);
        }
        total += best;
        slowest = MAX(slowest, best);
    }
    printf("%dx%d: mean %.3f ms, slowest %.3f ms, %.1f fouls a board\n", size, size,
           (double)total / BOARDS / 1000, (double)slowest / 1000, (double)fouls / BOARDS / REPEATS);
}

int main(void)
{
    time_size(BOARD_DEFAULT_SIZE);
    time_size(BOARD_MAX_SIZE);
    return 0;
}

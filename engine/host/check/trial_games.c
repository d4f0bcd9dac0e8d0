#include "engine/host/check/trial_games.h"

#include "engine/host/check/trial_rounds.h"
#include "engine/rules/random.h"

#include <glib.h>

enum {
    HASTY_MS = 5,
    /* For each trial, or an AI that ignores its time would make it last for minutes. */
    PATIENCE_US = 8 * G_USEC_PER_SEC,
};

/* The longest unbroken line that a stone there would join, and the other directions as a tie-break.
 */
static int line_threat(const Board *board, Point point, Stone color)
{
    int threat = 0;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        int joined = 0;
        for (int sign = -1; sign <= 1; sign += 2)
            for (Point at = point_step(point, direction, sign);
                 board_contains(board, at) && board_at(board, at) == color;
                 at = point_step(at, direction, sign))
                joined++;
        threat += 1 << (2 * MIN(joined, WIN_LENGTH));
    }
    return threat;
}

/* It wins only if no other point is left, so that a weak AI is seen on a full board too. */
static Point blocking_move(const Game *game, Random *random)
{
    const Board *board = &game->board;
    Stone color = game_to_move(game);
    Point best = {0, 0};
    int best_value = -2;
    for (int i = 0; i < board->size * board->size; i++) {
        Point point = {i % board->size, i / board->size};
        if (!board_is_free(board, point))
            continue;
        int value = 8 * line_threat(board, point, stone_other(color)) + random_below(random, 8);
        if (board_wins_at(board, point, color) || game_judge(game, point) != MOVE_OK)
            value = -1;
        if (value > best_value) {
            best_value = value;
            best = point;
        }
    }
    return best;
}

static bool play_game(Trial *trial, Game *game, Stone color, int64_t until_us)
{
    Random random = {color};
    game_start(game, trial->terms, SEAT_ONE);
    while (game->result == RESULT_PLAYING && g_get_monotonic_time() < until_us) {
        Point move;
        const Turn turn = {.game = game, .turn_time_ms = TRIAL_QUICK_MS, .seed = color};
        if (game_to_move(game) != color)
            move = blocking_move(game, &random);
        else if (!trial_ask(trial, &turn, &move))
            return false;
        game_play(game, move);
    }
    return true;
}

bool trial_whole_games(Trial *trial)
{
    Game black, white;
    if (!play_game(trial, &black, STONE_BLACK, g_get_monotonic_time() + PATIENCE_US / 2) ||
        !play_game(trial, &white, STONE_WHITE, g_get_monotonic_time() + PATIENCE_US / 2))
        return false;
    bool cut = black.result == RESULT_PLAYING || white.result == RESULT_PLAYING;
    problem_set(&trial->finding, "%d moves with Black and %d with White%s", black.count,
                white.count, cut ? "; it is too slow to be played to the end" : "");
    return true;
}

bool trial_every_count(Trial *trial)
{
    int64_t until_us = g_get_monotonic_time() + PATIENCE_US;
    Random random = {1};
    Game game;
    game_start(&game, trial->terms, SEAT_ONE);
    int reached = 0;
    do {
        Point move;
        if (!trial_ask(trial, &(Turn){.game = &game, .turn_time_ms = HASTY_MS}, &move))
            return false;
        reached = game.stone_count;
    } while (g_get_monotonic_time() < until_us && trial_round_add_stone(&game, &random));
    problem_set(&trial->finding, "moves with any number from 0 to %d on %dx%d", reached,
                trial->terms.size, trial->terms.size);
    return true;
}

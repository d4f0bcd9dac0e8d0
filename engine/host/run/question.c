#include "engine/host/run/question.h"

#include <glib.h>
#include <string.h>

enum {
    /* No event takes more than this part of what is left on a clock, beyond most of the increment.
     */
    MOVES_TO_PLAN_FOR = 20,
    /* Kept back for each move that the board still has room for, since even the quickest costs. A
     * third of it is for thinking, and the rest for being late. */
    RESERVE_MS_A_MOVE = 25,
};

static void fit_to_clock(Question *question)
{
    const Game *game = &question->game;
    Clock clock = game->terms.clock;
    if (!clock_is_on(clock))
        return;
    if (question->match_time_ms == 0)
        question->match_time_ms = (uint32_t)MAX(1, game->time_left_ms[game_step(game).seat]);
    int64_t left = question->match_time_ms;
    int64_t moves = (game->terms.size * game->terms.size - game->stone_count + 1) / 2;
    int64_t reserve = MIN(left, moves * MAX(0, RESERVE_MS_A_MOVE - clock.increment_ms));
    int64_t share = (left - reserve) / MOVES_TO_PLAN_FOR + reserve / MAX(1, moves) / 3 +
                    clock.increment_ms * 3 / 4;
    question->turn_time_ms = (uint32_t)MAX(1, MIN(question->turn_time_ms, MIN(share, left / 3)));
}

void question_pose(Question *question, const Turn *turn)
{
    memset(question, 0, sizeof *question);
    question->game = *turn->game;
    question->turn_time_ms = turn->turn_time_ms;
    question->match_time_ms = turn->match_time_ms;
    question->seed = turn->seed;
    fit_to_clock(question);
}

#include "engine/host/run/evaluation.h"

#include <fiveline/plugin.h>
#include <glib.h>
#include <math.h>

#define SCORE_SCALE 200.0

double evaluation_chance(const Evaluation *evaluation)
{
    return 1 / (1 + exp(-evaluation->score / SCORE_SCALE));
}

/* How much of the line can be played. */
static int legal_length(const Game *game, const Evaluation *evaluation)
{
    Board board = game->board;
    Stone stone = game_to_move(game);
    int length = CLAMP(evaluation->line_length, 0, EVALUATION_LINE_MAX);
    for (int i = 0; i < length; i++, stone = stone_other(stone)) {
        if (!board_is_free(&board, evaluation->line[i]))
            return i;
        board_set(&board, evaluation->line[i], stone);
        if (board_wins_at(&board, evaluation->line[i], stone) ||
            renju_foul(&board, evaluation->line[i], stone) != FOUL_NONE)
            return i + 1;
    }
    return length;
}

static bool check_line(Evaluation *evaluation, const Game *game)
{
    evaluation->line_length = legal_length(game, evaluation);
    evaluation->score = CLAMP(evaluation->score, -FIVELINE_SCORE_LIMIT, FIVELINE_SCORE_LIMIT);
    evaluation->win_in = CLAMP(evaluation->win_in, -BOARD_MAX_POINTS, BOARD_MAX_POINTS);
    evaluation->depth = CLAMP(evaluation->depth, 0, BOARD_MAX_POINTS);
    return evaluation->line_length > 0;
}

bool candidates_check(Candidates *candidates, const Game *game)
{
    Point firsts[CANDIDATES_MAX];
    int kept = 0;
    for (int i = 0; i < CLAMP(candidates->count, 0, CANDIDATES_MAX); i++) {
        Evaluation line = candidates->lines[i];
        if (!check_line(&line, game) || points_contain(firsts, kept, line.line[0]))
            continue;
        firsts[kept] = line.line[0];
        candidates->lines[kept++] = line;
    }
    candidates->count = kept;
    return kept > 0;
}

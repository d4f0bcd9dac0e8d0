#include "engine/review/study.h"

#include "engine/base/text.h"

#include <string.h>

ReviewLine line_from(const Point *moves, int length)
{
    ReviewLine line = {.length = length < REVIEW_LINE_MAX ? length : REVIEW_LINE_MAX};
    memcpy(line.moves, moves, sizeof *moves * line.length);
    return line;
}

ReviewLine line_after(Point first, const ReviewLine *rest)
{
    ReviewLine line = {.length = 1, .moves = {first}};
    for (int i = 0; i < rest->length && line.length < REVIEW_LINE_MAX; i++)
        line.moves[line.length++] = rest->moves[i];
    return line;
}

void study_init(Study *study, const Game *round, const char *analyst)
{
    memset(study, 0, sizeof *study);
    study->round = *round;
    text_copy_clean(study->analyst, sizeof study->analyst, analyst);
    Finding *last = &study->findings[round->count];
    last->forced = result_winner(round->result);
    last->evaluated = round->result == RESULT_DRAW;
    last->chance = 0.5;
}

Game study_position(const Study *study, int moves)
{
    Game round = study->round;
    game_truncate(&round, moves);
    return round;
}

Stone study_forced(const Study *study, int moves)
{
    return moves >= 0 && moves <= study->round.count ? study->findings[moves].forced : STONE_NONE;
}

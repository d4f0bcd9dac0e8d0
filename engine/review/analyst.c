#include "engine/review/analyst.h"

#include <string.h>

int64_t analyst_now_ms(void)
{
    return g_get_monotonic_time() / G_TIME_SPAN_MILLISECOND;
}

bool analyst_has_stopped(const Analyst *analyst)
{
    return analyst->failed || atomic_load(analyst->stop);
}

int analyst_time_left(const Analyst *analyst, int percent)
{
    int64_t end = analyst->started_ms + (int64_t)analyst->time_ms * percent / 100;
    int64_t left = end - analyst_now_ms();
    return left > 0 && !analyst_has_stopped(analyst) ? (int)left : 0;
}

/* A second search often ends its line early, at what it remembers of the first. */
static void set_best(Finding *finding, ReviewLine line)
{
    if (line.length > finding->best.length ||
        memcmp(line.moves, finding->best.moves, sizeof(Point) * line.length) != 0)
        finding->best = line;
}

bool analyst_evaluate(Analyst *analyst, const Game *position, int time_ms, Finding *finding)
{
    if (analyst_has_stopped(analyst))
        return false;
    Turn turn = {
        .game = position, .turn_time_ms = time_ms > 0 ? time_ms : 1, .stop = analyst->stop};
    Evaluation evaluation;
    if (!player_analyze(analyst->player, &turn, NULL, NULL, &evaluation, &analyst->fault)) {
        analyst->failed = true;
        return false;
    }
    finding->evaluated = true;
    finding->chance = evaluation_chance(&evaluation);
    finding->win_in = evaluation.win_in;
    set_best(finding, line_from(evaluation.line, evaluation.line_length));
    return true;
}

void analyst_prefer(Analyst *analyst, int moves, Point move, int time_ms)
{
    Game position = findings_position(&analyst->findings, moves);
    play_move(&position, move);
    Finding after = {.chance =
                         position.result == RESULT_DRAW ? 0.5 : position.ending == ENDING_FOUL};
    if (position.result == RESULT_PLAYING && !analyst_evaluate(analyst, &position, time_ms, &after))
        return;
    Finding *finding = &analyst->findings.at[moves];
    finding->evaluated = true;
    finding->chance = 1 - after.chance;
    finding->win_in = -after.win_in;
    set_best(finding, line_after(move, &after.best));
}

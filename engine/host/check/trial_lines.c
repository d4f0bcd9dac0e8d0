#include "engine/host/check/trial_lines.h"

#include "engine/host/check/trial_rounds.h"

enum { STONES = 3, TIME_MS = 200 };

bool try_lines(Trial *trial)
{
    Game game;
    trial_round_quiet(&game, trial->terms, STONES, 1);
    const Turn turn = {.game = &game, .turn_time_ms = TIME_MS};
    Candidates best;
    if (!player_evaluate(trial->player, &turn, CANDIDATES_MAX, NULL, NULL, &best, &trial->fault))
        return FAIL(&trial->finding, "%s", trial->fault.problem.text) || trial_cite(trial, &turn);
    for (int i = 1; i < best.count; i++) {
        if (best.lines[i].score > best.lines[i - 1].score)
            return FAIL(&trial->finding, "line %d scores more than line %d: report the best first",
                        i + 1, i) ||
                   trial_cite(trial, &turn);
    }
    problem_set(&trial->finding, "reports %d of the %d lines asked for", best.count,
                CANDIDATES_MAX);
    return true;
}

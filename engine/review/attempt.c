#include "engine/review/attempt.h"

#include "engine/review/prover.h"

#include <math.h>

enum { ATTACK_MS = 600, THREAT_MS = 300, DEFENCES_MS = 2000, OPINION_MS = 300 };

/* Whether the other side has a forced win once it has blocked the last move's four. */
static bool only_delays(Analyst *analyst, const Blow *made)
{
    Game game = analyst->findings.game;
    ReviewLine line;
    return made->kind == BLOW_FOUR && game_play(&game, made->threats[0].win_points[0]) == MOVE_OK &&
           play_move(&game, POINT_PASS) == MOVE_OK &&
           prover_find_win(analyst, &game, THREAT_MS, &line);
}

static bool keeps_win(Analyst *analyst, const Moment *moment)
{
    Findings *findings = &analyst->findings;
    int count = findings->game.count;
    if (moment->reason.cause == CAUSE_MISSED)
        findings->at[count - 1].proof = moment->line;
    prover_defend(analyst, count, DEFENCES_MS);
    return findings_forced(findings, count) == moment->color;
}

static AttemptVerdict ask_ai(Analyst *analyst, const Moment *moment, Attempt *attempt)
{
    Finding after = {0};
    if (!analyst_evaluate(analyst, &analyst->findings.game, OPINION_MS, &after))
        return ATTEMPT_UNJUDGED;
    attempt->percent = CLAMP((int)lround(100 * (1 - after.chance)), 1, 99);
    if (moment->reason.cause != CAUSE_OPINION)
        return 1 - after.chance <= HOPELESS ? ATTEMPT_LITTLE_HOPE : ATTEMPT_HOLDS;
    bool regains_half = 2 * attempt->percent >= moment->percent_before + moment->percent_after;
    return regains_half || point_equal(attempt->move, moment->better) ? ATTEMPT_BETTER
                                                                      : ATTEMPT_NO_BETTER;
}

static bool follows_advice(const Board *board, const Moment *moment, Point move)
{
    if (moment->advice == ADVICE_BLOCKS_TOO_LATE)
        return threat_is_blocked(board, &moment->reason.standing, move);
    return moment->advice != ADVICE_NONE && point_equal(move, moment->better);
}

static AttemptVerdict judge(Analyst *analyst, const Moment *moment, Attempt *attempt)
{
    const Game *game = &analyst->findings.game;
    Board before = game_board_after(game, game->count - 1);
    bool first = game->count == moment->move;
    bool had_win = moment->advice == ADVICE_WINS;
    if (first && point_equal(attempt->move, moment->played))
        return ATTEMPT_REPEATS;
    if (first && had_win && point_equal(attempt->move, moment->better))
        return ATTEMPT_WINS;
    ReviewLine line;
    if (prover_find_win(analyst, game, ATTACK_MS, &line)) {
        attempt->reason =
            reason_for_loss(&before, moment->color, attempt->move, NULL, line.moves, line.length);
        return first && follows_advice(&before, moment, attempt->move) ? ATTEMPT_TOO_LATE
                                                                       : ATTEMPT_LOSES;
    }
    if (had_win && keeps_win(analyst, moment))
        return ATTEMPT_WINS;
    Blow made = blow_at(&before, attempt->move, moment->color);
    if (only_delays(analyst, &made))
        return ATTEMPT_DELAYS;
    return moment->reason.cause == CAUSE_MISSED ? ATTEMPT_MISSES : ask_ai(analyst, moment, attempt);
}

Attempt attempt_judge(const AiEntry *ai, const Game *game, const Moment *moment,
                      const atomic_bool *stop)
{
    g_autoptr(Replay) replay = replay_of_game(game, NULL, NULL, 0);
    g_autofree Analyst *analyst = g_new0(Analyst, 1);
    findings_init(&analyst->findings, replay, ai->name);
    analyst->stop = stop;
    analyst->player = player_open(ai);
    Attempt attempt = {.move = game->moves[game->count - 1]};
    g_strlcpy(attempt.analyst, ai->name, sizeof attempt.analyst);
    attempt.verdict = judge(analyst, moment, &attempt);
    if (analyst_has_stopped(analyst))
        attempt.verdict = ATTEMPT_UNJUDGED;
    player_close(analyst->player);
    return attempt;
}

bool attempt_has_failed(const Attempt *attempt)
{
    AttemptVerdict verdict = attempt->verdict;
    return verdict == ATTEMPT_REPEATS || verdict == ATTEMPT_LOSES || verdict == ATTEMPT_MISSES ||
           verdict == ATTEMPT_NO_BETTER;
}

#include "engine/review/schedule.h"

#include "engine/review/judge.h"
#include "engine/review/prover.h"

/* When each pass ends at the latest, in percent of the time. */
enum { SURVEY_END = 45, PROOFS_END = 80, CHECKS_END = 95, ALL_END = 100 };
/* The most that one search may take, as a part of the whole time. */
enum { ATTACK_PARTS = 40, DEFENCE_PARTS = 10, CHECK_PARTS = 20 };
enum { SURVEY_SOLVER_PARTS = 6, CHECK_SEARCHES = 3, CHECK_MIN_MS = 15 };

#define PROMISING 0.85

static void evaluate_played(Analyst *analyst, int moves, int time_ms)
{
    Finding *finding = &analyst->findings.at[moves];
    Game position = findings_position(&analyst->findings, moves);
    /* Most Gomocup engines play the first stone without a word. */
    bool is_silent = position.stone_count == 0 && player_entry(analyst->player)->gomocup;
    if (finding->forced == STONE_NONE && position.result == RESULT_PLAYING && !is_silent)
        analyst_evaluate(analyst, &position, time_ms, finding);
}

static void survey(Analyst *analyst)
{
    Findings *findings = &analyst->findings;
    for (int moves = findings->game.count; moves >= 0 && !analyst_has_stopped(analyst); moves--) {
        int share = analyst_time_left(analyst, SURVEY_END) / (moves + 1);
        prover_attack(analyst, moves, share / SURVEY_SOLVER_PARTS);
        prover_spread(findings);
        evaluate_played(analyst, moves, share - share / SURVEY_SOLVER_PARTS);
        analyst->publish(analyst->context);
    }
}

static bool may_be_won(const Findings *findings, int moves)
{
    const Finding *finding = &findings->at[moves];
    Stone mover = findings_to_move(findings, moves);
    return finding->win_in > 0 || finding->chance > PROMISING ||
           findings_forced(findings, moves - 2) == mover ||
           findings_forced(findings, moves + 2) == mover;
}

/* Whether a proved win of the other side comes next or, at the record's end, came before. */
static bool needs_defence(const Findings *findings, int moves)
{
    int neighbour = moves < findings->game.count ? moves + 1 : moves - 1;
    return findings_forced(findings, neighbour) == findings_to_move(findings, moves + 1);
}

/* The AI sees that the winner has kept its win, so a proof would only round the graph off. */
static bool is_formality(const Findings *findings, int moves)
{
    return findings->at[moves].win_in < 0 &&
           findings_forced(findings, moves - 1) == findings_to_move(findings, moves + 1);
}

/* False if there was nothing to try. */
static bool prove_position(Analyst *analyst, int moves, bool last_pass)
{
    const Findings *findings = &analyst->findings;
    int left = analyst_time_left(analyst, last_pass ? ALL_END : PROOFS_END);
    if (left == 0 || findings_forced(findings, moves) != STONE_NONE)
        return false;
    if (needs_defence(findings, moves)) {
        const Finding *finding = &findings->at[moves];
        bool formality = is_formality(findings, moves);
        if (finding_can_escape(finding) || (formality && !last_pass))
            return false;
        prover_defend(analyst, moves,
                      last_pass && !formality ? left * 2 / 3
                                              : MIN(left / 2, analyst->time_ms / DEFENCE_PARTS));
        return true;
    }
    if (!may_be_won(findings, moves))
        return false;
    prover_attack(analyst, moves,
                  last_pass ? left / 3 : MIN(left / 4, analyst->time_ms / ATTACK_PARTS));
    return true;
}

static void prove(Analyst *analyst, bool last_pass)
{
    Findings *findings = &analyst->findings;
    int last = findings->game.count - (findings->game.result != RESULT_PLAYING);
    for (int moves = last; moves >= 0; moves--) {
        if (prove_position(analyst, moves, last_pass)) {
            prover_spread(findings);
            analyst->publish(analyst->context);
        }
    }
}

/* The costliest mistake that rests on a quick look alone, or 0. */
static int next_to_check(const Analyst *analyst, int *waiting)
{
    const Review *review = &analyst->draft;
    int worst = 0;
    *waiting = 0;
    for (int i = 0; i < review->mistake_count; i++) {
        int move = review->mistakes[i].move;
        const Finding *before = &analyst->findings.at[move - 1];
        if (before->checked || before->has_defence || before->forced != STONE_NONE)
            continue;
        ++*waiting;
        if (!worst || judge_cost_of(review, move) > judge_cost_of(review, worst))
            worst = move;
    }
    return worst;
}

/* The two moves are compared alike, each by a search of the position after it. */
static void check_mistakes(Analyst *analyst)
{
    int waiting;
    for (int move; (move = next_to_check(analyst, &waiting)) != 0;) {
        int share = MIN(analyst_time_left(analyst, CHECKS_END) / (CHECK_SEARCHES * (waiting + 1)),
                        analyst->time_ms / CHECK_PARTS);
        if (share < CHECK_MIN_MS)
            share = CHECK_MIN_MS;
        if (analyst_time_left(analyst, CHECKS_END) < CHECK_SEARCHES * share)
            return;
        Finding *before = &analyst->findings.at[move - 1];
        before->checked = true;
        if (!before[1].checked && !before[1].has_defence)
            evaluate_played(analyst, move, share);
        evaluate_played(analyst, move - 1, share);
        if (!point_equal(before->best.moves[0], analyst->findings.game.moves[move - 1]))
            analyst_prefer(analyst, move - 1, before->best.moves[0], share);
        analyst->publish(analyst->context);
    }
}

void schedule_run(Analyst *analyst)
{
    if (!player_start_for(analyst->player, analyst->findings.game.terms, analyst->stop,
                          &analyst->fault)) {
        analyst->failed = true;
        return;
    }
    analyst->started_ms = analyst_now_ms();
    survey(analyst);
    prove(analyst, false);
    check_mistakes(analyst);
    prove(analyst, true);
}

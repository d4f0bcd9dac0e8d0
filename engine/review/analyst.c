/* A quick look at every position for the graph, then the proofs that the verdict needs, then a
 * longer look at each mistake, and further proofs in the time that is left. Each pass goes from
 * the last move back, so that what is known of later positions helps. */
#include "engine/review/analyst.h"

#include "engine/base/clock.h"

#include <math.h>
#include <string.h>

/* When each pass ends at the latest, in percent of the time. */
enum { SURVEY_END = 45, PROOFS_END = 80, CHECKS_END = 95, ALL_END = 100 };
/* The most that one search may take, as a part of the whole time. */
enum { ATTACK_PARTS = 40, DEFENCE_PARTS = 10, CHECK_PARTS = 20 };
enum { SURVEY_SOLVER_PARTS = 6, CHECK_SEARCHES = 3, CHECK_MIN_MS = 15 };

#define SCORE_SCALE 200.0
#define PROMISING 0.85

static int at_most(int value, int limit)
{
    return value < limit ? value : limit;
}

bool analyst_has_stopped(const Analyst *analyst)
{
    return analyst->failed || atomic_load(&analyst->stop);
}

int analyst_time_left(const Analyst *analyst, int percent)
{
    int64_t end = analyst->started_ms + (int64_t)analyst->time_ms * percent / 100;
    int64_t left = end - clock_now_ms();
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
        .round = position, .turn_time_ms = time_ms > 0 ? time_ms : 1, .stop = &analyst->stop};
    Evaluation evaluation;
    if (!player_analyze(analyst->player, &turn, NULL, NULL, &evaluation, &analyst->fault)) {
        analyst->failed = true;
        return false;
    }
    finding->evaluated = true;
    finding->chance = 1 / (1 + exp(-evaluation.score / SCORE_SCALE));
    finding->win_in = evaluation.win_in;
    set_best(finding, line_from(evaluation.line, evaluation.line_length));
    return true;
}

void analyst_prefer(Analyst *analyst, int moves, Point move, int time_ms)
{
    Game position = study_position(&analyst->study, moves);
    game_play(&position, move);
    Finding after = {.chance = position.result == RESULT_DRAW ? 0.5 : 0};
    if (position.result == RESULT_PLAYING && !analyst_evaluate(analyst, &position, time_ms, &after))
        return;
    Finding *finding = &analyst->study.findings[moves];
    finding->evaluated = true;
    finding->chance = 1 - after.chance;
    finding->win_in = -after.win_in;
    set_best(finding, line_after(move, &after.best));
}

static void evaluate_played(Analyst *analyst, int moves, int time_ms)
{
    Finding *finding = &analyst->study.findings[moves];
    Game position = study_position(&analyst->study, moves);
    if (finding->forced == STONE_NONE && position.result == RESULT_PLAYING)
        analyst_evaluate(analyst, &position, time_ms, finding);
}

static void survey(Analyst *analyst)
{
    Study *study = &analyst->study;
    for (int moves = study->round.count; moves >= 0 && !analyst_has_stopped(analyst); moves--) {
        int share = analyst_time_left(analyst, SURVEY_END) / (moves + 1);
        prover_attack(analyst, moves, share / SURVEY_SOLVER_PARTS);
        prover_spread(study);
        evaluate_played(analyst, moves, share - share / SURVEY_SOLVER_PARTS);
        analyst->publish(analyst->context);
    }
}

static bool may_be_won(const Study *study, int moves)
{
    const Finding *finding = &study->findings[moves];
    Stone mover = stone_of_move(moves);
    return finding->win_in > 0 || finding->chance > PROMISING ||
           study_forced(study, moves - 2) == mover || study_forced(study, moves + 2) == mover;
}

/* Whether a proved win of the other side comes next or, at the record's end, came before. */
static bool needs_defence(const Study *study, int moves)
{
    int neighbour = moves < study->round.count ? moves + 1 : moves - 1;
    return study_forced(study, neighbour) == stone_of_move(moves + 1);
}

/* The AI sees that the winner has kept its win, so a proof would only round the graph off. */
static bool is_formality(const Study *study, int moves)
{
    return study->findings[moves].win_in < 0 &&
           study_forced(study, moves - 1) == stone_of_move(moves + 1);
}

/* False if there was nothing to try. */
static bool prove_position(Analyst *analyst, int moves, bool last_pass)
{
    const Study *study = &analyst->study;
    int left = analyst_time_left(analyst, last_pass ? ALL_END : PROOFS_END);
    if (left == 0 || study_forced(study, moves) != STONE_NONE)
        return false;
    if (needs_defence(study, moves)) {
        const Finding *finding = &study->findings[moves];
        bool formality = is_formality(study, moves);
        if (finding_can_escape(finding) || (formality && !last_pass))
            return false;
        prover_defend(analyst, moves,
                      last_pass && !formality
                          ? left * 2 / 3
                          : at_most(left / 2, analyst->time_ms / DEFENCE_PARTS));
        return true;
    }
    if (!may_be_won(study, moves))
        return false;
    prover_attack(analyst, moves,
                  last_pass ? left / 3 : at_most(left / 4, analyst->time_ms / ATTACK_PARTS));
    return true;
}

static void prove(Analyst *analyst, bool last_pass)
{
    Study *study = &analyst->study;
    int last = study->round.count - (study->round.result != RESULT_PLAYING);
    for (int moves = last; moves >= 0; moves--) {
        if (prove_position(analyst, moves, last_pass)) {
            prover_spread(study);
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
        const Finding *before = &analyst->study.findings[move - 1];
        if (before->checked || before->has_defence || before->forced != STONE_NONE)
            continue;
        ++*waiting;
        if (!worst || review_cost_of(review, move) > review_cost_of(review, worst))
            worst = move;
    }
    return worst;
}

/* The two moves are compared alike, each by a search of the position after it. */
static void check_mistakes(Analyst *analyst)
{
    int waiting;
    for (int move; (move = next_to_check(analyst, &waiting)) != 0;) {
        int share =
            at_most(analyst_time_left(analyst, CHECKS_END) / (CHECK_SEARCHES * (waiting + 1)),
                    analyst->time_ms / CHECK_PARTS);
        if (share < CHECK_MIN_MS)
            share = CHECK_MIN_MS;
        if (analyst_time_left(analyst, CHECKS_END) < CHECK_SEARCHES * share)
            return;
        Finding *before = &analyst->study.findings[move - 1];
        before->checked = true;
        if (!before[1].checked && !before[1].has_defence)
            evaluate_played(analyst, move, share);
        evaluate_played(analyst, move - 1, share);
        if (!point_equal(before->best.moves[0], analyst->study.round.moves[move - 1]))
            analyst_prefer(analyst, move - 1, before->best.moves[0], share);
        analyst->publish(analyst->context);
    }
}

void analyst_run(Analyst *analyst)
{
    if (!player_start(analyst->player, &analyst->stop, &analyst->fault)) {
        analyst->failed = true;
        return;
    }
    analyst->started_ms = clock_now_ms();
    survey(analyst);
    prove(analyst, false);
    check_mistakes(analyst);
    prove(analyst, true);
}

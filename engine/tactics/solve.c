#include "engine/tactics/solve.h"

#include "engine/tactics/prover.h"

#include <stdlib.h>

/* A position rich in idle fours must leave time for the threes. */
enum { FIRST_FOURS_NODES = 200000 };
/* A win by threes that is easy to find is also the easier to follow. */
enum { QUIET_MOVES_AFTER_NODES = 100000 };

static bool extend(Prover *prover, Solution *solution, Cell move)
{
    if (solution->length == SOLVE_LINE_MAX)
        return false;
    solution->line[solution->length++] = cell_point(move);
    position_play(&prover->position, move);
    return true;
}

/* Plays the attacker's next stone, or a whole run of fours. */
static bool extend_attack(Prover *prover, int *threats, Solution *solution)
{
    const Position *position = &prover->position;
    if (prove_by_fours(prover)) {
        for (int ply = 0; ply < prover->fours.length; ply++)
            if (!extend(prover, solution, prover->fours.line[ply]))
                return false;
        return true;
    }
    Proof proof = prove_attack(prover, *threats);
    if (*threats > 0 && !position_count(position, position->side ^ 1, MAKES_FIVE))
        --*threats;
    return proof.stones && extend(prover, solution, proof.move);
}

/* Follows a proof down to the five or the foul. Most of it is still in the memo. */
static bool write_line(Prover *prover, int threats, Solution *solution)
{
    Position *position = &prover->position;
    int attacker = position->side;
    while (!position_count(position, attacker, MAKES_FIVE)) {
        Proof defence = {0};
        if (extend_attack(prover, &threats, solution))
            defence = prove_defence(prover, threats);
        bool fouls = defence.stones && position_is_foul(position, defence.move);
        if (!defence.stones || !extend(prover, solution, defence.move))
            return false;
        if (fouls)
            return true;
    }
    return extend(prover, solution, position_find(position, attacker, MAKES_FIVE));
}

/* `exhausted` says whether more threats would be of no use. */
static bool try_depth(Prover *prover, int threats, Solution *solution, bool *exhausted)
{
    Proof proof = prove_attack(prover, threats);
    *exhausted = threats == THREATS_MAX || (!proof.stones && !proof.cut_short);
    if (proof.stones && write_line(prover, threats, solution))
        return true;
    for (; solution->length > 0; solution->length--)
        position_undo(&prover->position);
    return false;
}

/* The searches without and with quiet moves deepen in turn: whichever has cost less goes next. */
static bool deepen(Prover *prover, int threats, Solution *solution)
{
    struct {
        int threats;
        uint64_t nodes;
        bool exhausted;
    } searches[] = {{threats, 0, false},
                    {threats, QUIET_MOVES_AFTER_NODES,
                     !prover->limits.quiet_moves || prover->limits.fours_only}};
    while (!prover->stopped && !(searches[0].exhausted && searches[1].exhausted)) {
        bool quiet = searches[0].exhausted ||
                     (!searches[1].exhausted && searches[1].nodes < searches[0].nodes);
        uint64_t before = prover->nodes;
        prover->limits.quiet_moves = quiet;
        if (try_depth(prover, searches[quiet].threats++, solution, &searches[quiet].exhausted))
            return true;
        searches[quiet].nodes += prover->nodes - before;
    }
    return false;
}

static bool try_fours_first(Prover *prover, const SolveLimits *limits, Solution *solution)
{
    prover->limits = *limits;
    prover->limits.fours_only = true;
    if (!limits->nodes || limits->nodes / 2 > FIRST_FOURS_NODES)
        prover->limits.nodes = FIRST_FOURS_NODES;
    else
        prover->limits.nodes = (limits->nodes + 1) / 2;
    return deepen(prover, THREATS_MAX, solution);
}

static bool try_everything(Prover *prover, const SolveLimits *limits, Solution *solution)
{
    prover->limits = *limits;
    prover->stopped = false;
    prover->next_check = 0;
    return deepen(prover, limits->fours_only ? THREATS_MAX : 1, solution);
}

bool solve(const Board *board, Stone to_move, const SolveLimits *limits, Solution *solution)
{
    *solution = (Solution){0};
    Prover *prover = calloc(1, sizeof *prover);
    if (!prover)
        abort();
    position_load(&prover->position, board, to_move);
    bool won =
        try_fours_first(prover, limits, solution) || try_everything(prover, limits, solution);
    solution->nodes = prover->nodes;
    free(prover);
    return won;
}

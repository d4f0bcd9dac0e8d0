#include "engine/tactics/solve.h"

#include "engine/tactics/best_first.h"

#include <stdlib.h>

/* A position rich in idle fours must leave time for the threes. */
enum { FIRST_FOURS_NODES = 200000 };
/* The prover's wins are the shorter and the easier to follow, so it has the first try. */
enum { NODES_BEFORE_BEST_FIRST = 100000 };

/* The search that a proof came from: the prover with so many threats, or else the best-first one.
 */
typedef struct {
    int threats;
    Estimates *estimates;
} Method;

/* Clearing a large table would take longer than a small search. 0 asks for the largest. */
static size_t table_size(uint64_t wanted)
{
    size_t size = 1 << 18;
    while (wanted && size / 2 >= wanted)
        size /= 2;
    return size;
}

static bool extend(Prover *prover, Solution *solution, Cell move)
{
    if (solution->length == SOLVE_LINE_MAX)
        return false;
    solution->line[solution->length++] = cell_point(move);
    position_play(&prover->position, move);
    return true;
}

/* Plays the attacker's next stone, or a whole run of fours. */
static bool extend_attack(Prover *prover, Method *method, Solution *solution)
{
    const Position *position = &prover->position;
    if (prove_by_fours(prover)) {
        for (int ply = 0; ply < prover->fours.length; ply++)
            if (!extend(prover, solution, prover->fours.line[ply]))
                return false;
        return true;
    }
    Proof proof = method->estimates ? best_first_attack(prover, method->estimates)
                                    : prove_attack(prover, method->threats);
    if (method->threats > 0 && !position_faces_four(position))
        method->threats--;
    return proof.stones && extend(prover, solution, proof.move);
}

/* Follows a proof down to the five or the foul. Most of it is still in the memo. */
static bool follow_proof(Prover *prover, Method method, Solution *solution)
{
    Position *position = &prover->position;
    int attacker = position->side;
    while (!position_count(position, attacker, MAKES_FIVE)) {
        Proof defence = {0};
        if (extend_attack(prover, &method, solution))
            defence = method.estimates ? best_first_defence(prover, method.estimates)
                                       : prove_defence(prover, method.threats);
        bool fouls = defence.stones && position_is_foul(position, defence.move);
        if (!defence.stones || !extend(prover, solution, defence.move))
            return false;
        if (fouls)
            return true;
    }
    return extend(prover, solution, position_find(position, attacker, MAKES_FIVE));
}

static bool write_line(Prover *prover, Method method, Solution *solution)
{
    if (follow_proof(prover, method, solution))
        return true;
    for (; solution->length > 0; solution->length--)
        position_undo(&prover->position);
    return false;
}

static bool deepen(Prover *prover, int threats, Solution *solution)
{
    for (; threats <= THREATS_MAX && !prover->stopped; threats++) {
        Proof proof = prove_attack(prover, threats);
        if (proof.stones && write_line(prover, (Method){.threats = threats}, solution))
            return true;
        if (!proof.stones && !proof.cut_short)
            break;
    }
    return false;
}

/* Lets the next search run until `nodes` in all, or half of the caller's if that is less. With 0
 * it has all that the caller allows. */
static void allow(Prover *prover, const SolveLimits *limits, uint64_t nodes)
{
    prover->limits = *limits;
    prover->stopped = false;
    prover->next_check = 0;
    if (nodes)
        prover->limits.nodes =
            !limits->nodes || limits->nodes / 2 > nodes ? nodes : (limits->nodes + 1) / 2;
}

static bool try_fours(Prover *prover, const SolveLimits *limits, Solution *solution)
{
    allow(prover, limits, FIRST_FOURS_NODES);
    prover->limits.fours_only = true;
    return deepen(prover, THREATS_MAX, solution);
}

static bool try_threats(Prover *prover, const SolveLimits *limits, Solution *solution)
{
    bool last = limits->fours_only || !limits->quiet_moves;
    allow(prover, limits, last ? 0 : prover->nodes + NODES_BEFORE_BEST_FIRST);
    return deepen(prover, limits->fours_only ? THREATS_MAX : 1, solution);
}

static bool try_best_first(Prover *prover, const SolveLimits *limits, Solution *solution)
{
    if (limits->fours_only || !limits->quiet_moves)
        return false;
    Estimates *estimates = estimates_new(table_size(limits->nodes / 16));
    allow(prover, limits, 0);
    bool won = best_first_attack(prover, estimates).stones &&
               write_line(prover, (Method){.estimates = estimates}, solution);
    free(estimates);
    return won;
}

bool solve(const Board *board, Stone to_move, const SolveLimits *limits, Solution *solution)
{
    *solution = (Solution){0};
    size_t memo_size = table_size(limits->nodes);
    Prover *prover = calloc(1, sizeof *prover + memo_size * sizeof *prover->memo);
    if (!prover)
        abort();
    prover->memo_size = memo_size;
    position_load(&prover->position, board, to_move);
    bool won = try_fours(prover, limits, solution) || try_threats(prover, limits, solution) ||
               try_best_first(prover, limits, solution);
    solution->nodes = prover->nodes;
    free(prover);
    return won;
}

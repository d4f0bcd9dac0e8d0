#include "engine/tactics/explain.h"

#include "engine/tactics/defences.h"
#include "engine/tactics/fours.h"

#include <stdlib.h>
#include <string.h>

static bool is_stopped(const SolveLimits *limits)
{
    return limits->should_stop && limits->should_stop(limits->context);
}

/* After a quiet move: the points that bear on the win by fours that it threatens. */
static int list_spoilers(Position *position, Cell *cells)
{
    enum { FOURS_BUDGET = 200 };
    Fours fours = {.budget = FOURS_BUDGET};
    CellSet spoilers = {0};
    position_pass(position);
    if (fours_find(position, &fours))
        fours_spoilers(position, &fours, &spoilers);
    position_pass(position);
    return position_drop_fouls(position, cells, cells_list(&spoilers, cells));
}

static int list_defences(Position *position, const Board *board, Stone defender, Cell *cells)
{
    position_load(position, board, defender);
    if (position_faces_four(position))
        return defences_to_four(position, cells);
    return position_faces_three(position) ? defences_to_three(position, cells)
                                          : list_spoilers(position, cells);
}

/* `board` is the main line's after `ply` stones. */
static void add_line(ProofLines *proof, Board board, Stone winner, int ply, Point defence,
                     const SolveLimits *limits)
{
    Solution rest;
    board_set(&board, defence, stone_other(winner));
    if (proof->count == PROOF_LINES_MAX || !solve(&board, winner, limits, &rest) ||
        ply + 1 + rest.length > SOLVE_LINE_MAX) {
        proof->left_out++;
        return;
    }
    Solution *line = &proof->lines[proof->count++];
    *line = proof->lines[0];
    line->line[ply] = defence;
    memcpy(line->line + ply + 1, rest.line, (size_t)rest.length * sizeof *rest.line);
    line->length = ply + 1 + rest.length;
}

bool explain_win(const Board *board, Stone to_move, const SolveLimits *limits, ProofLines *proof)
{
    const Solution *best = &proof->lines[0];
    proof->left_out = 0;
    proof->count = solve(board, to_move, limits, &proof->lines[0]);
    if (proof->count == 0)
        return false;
    Position *position = calloc(1, sizeof *position);
    if (!position)
        abort();
    Board shown = *board;
    for (int ply = 1; ply < best->length; ply += 2) {
        Cell cells[BOARD_MAX_POINTS];
        board_set(&shown, best->line[ply - 1], to_move);
        int count = list_defences(position, &shown, stone_other(to_move), cells);
        for (int i = 0; i < count; i++) {
            if (cells[i] != cell_at(best->line[ply]))
                add_line(proof, shown, to_move, ply, cell_point(cells[i]), limits);
        }
        board_set(&shown, best->line[ply], stone_other(to_move));
    }
    free(position);
    return true;
}

/* Whether the attacker still has a win, once it has blocked a four that lies through `four`. */
static bool outlasts_four(Board board, Point four, Stone attacker, const SolveLimits *limits)
{
    int count = 0;
    Point block = four;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        for (int steps = -REACH; steps <= REACH; steps++) {
            Point point = point_step(four, direction, steps);
            if (board_is_free(&board, point) &&
                board_wins_at(&board, point, stone_other(attacker))) {
                block = point;
                count++;
            }
        }
    }
    if (count != 1 || renju_foul(&board, block, attacker) != FOUL_NONE)
        return false;
    Solution solution;
    board_set(&board, block, attacker);
    return solve(&board, attacker, limits, &solution);
}

static Defence judge_defence(Board board, Point point, Stone defender, const SolveLimits *limits)
{
    if (!board_is_free(&board, point) || renju_foul(&board, point, defender) != FOUL_NONE)
        return DEFENCE_NONE;
    if (board_wins_at(&board, point, defender))
        return DEFENCE_HOLDS;
    Solution solution;
    board_set(&board, point, defender);
    if (solve(&board, stone_other(defender), limits, &solution))
        return DEFENCE_LOSES;
    return outlasts_four(board, point, stone_other(defender), limits) ? DEFENCE_DELAYS
                                                                      : DEFENCE_HOLDS;
}

bool explain_defences(const Board *board, Stone to_move, const SolveLimits *limits, DefenceMap *map)
{
    Solution threat;
    *map = (DefenceMap){.threatened = solve(board, stone_other(to_move), limits, &threat)};
    for (int i = 0; map->threatened && i < board->size * board->size && !is_stopped(limits); i++)
        map->points[i] =
            judge_defence(*board, (Point){i % board->size, i / board->size}, to_move, limits);
    return !is_stopped(limits);
}

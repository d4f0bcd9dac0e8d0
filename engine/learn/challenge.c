#include "engine/learn/challenge.h"

#include "engine/rules/renju.h"

#include <string.h>

enum {
    GLANCE_NODES = 2000,
    WIN_NODES = 30000,
    LOSS_NODES = 15000,
    /* The move that a hint shows has been proved, and must not be refused for want of nodes. */
    KNOWN_MOVE_EFFORT = 20,
};

const char *goal_id(Goal goal)
{
    return goal == GOAL_WIN ? "win" : "defend";
}

static bool prove(const Board *board, Stone to_move, int nodes, Solution *solution)
{
    return solve(board, to_move, &(SolveLimits){.nodes = (uint64_t)nodes}, solution);
}

static bool is_refuted(const Board *board, Stone opponent, int nodes, Ruling *ruling)
{
    Solution loss;
    if (!prove(board, opponent, nodes, &loss))
        return false;
    *ruling = (Ruling){.kind = RULING_LOSES, .length = loss.length};
    memcpy(ruling->line, loss.line, sizeof loss.line);
    return true;
}

static void judge_attack(const Challenge *challenge, const Board *after, Point move, Ruling *ruling)
{
    Stone opponent = stone_other(challenge->player);
    int nodes = WIN_NODES * challenge->effort;
    if (is_refuted(after, opponent, GLANCE_NODES, ruling))
        return;
    Resistance resistance = forcing_resist(after, opponent, nodes);
    if (!resistance.win.moves && challenge->known.moves &&
        point_equal(move, challenge->known.first))
        resistance = forcing_resist(after, opponent, nodes * KNOWN_MOVE_EFFORT);
    *ruling = (Ruling){.kind = resistance.win.moves ? RULING_WINS : RULING_UNPROVED,
                       .line = {resistance.reply},
                       .length = resistance.has_reply,
                       .next = resistance.win};
    if (!resistance.win.moves)
        is_refuted(after, opponent, LOSS_NODES * challenge->effort, ruling);
}

/* Returns how many points would make five; `last` is one of them. */
static int count_fives(const Board *board, Stone color, Point *last)
{
    int count = 0;
    for (int i = 0; i < board->size * board->size; i++) {
        Point point = {i % board->size, i / board->size};
        if (board_is_free(board, point) && board_wins_at(board, point, color)) {
            *last = point;
            count++;
        }
    }
    return count;
}

static void judge_defence(const Challenge *challenge, const Board *after, Ruling *ruling)
{
    Stone opponent = stone_other(challenge->player);
    if (is_refuted(after, opponent, LOSS_NODES * challenge->effort, ruling))
        return;
    Point block;
    if (count_fives(after, challenge->player, &block) != 1 ||
        renju_foul(after, block, opponent) != FOUL_NONE)
        return;
    Challenge blocked = *challenge;
    blocked.board = *after;
    board_set(&blocked.board, block, opponent);
    Solution threat;
    if (challenge_threat(&blocked, &threat))
        *ruling = (Ruling){.kind = RULING_DELAYS, .line = {block}, .length = 1};
}

void challenge_judge(const Challenge *challenge, Point move, Ruling *ruling)
{
    *ruling = (Ruling){.kind = RULING_SOLVED};
    if (board_wins_at(&challenge->board, move, challenge->player))
        return;
    Board after = challenge->board;
    board_set(&after, move, challenge->player);
    if (challenge->goal == GOAL_WIN)
        judge_attack(challenge, &after, move, ruling);
    else
        judge_defence(challenge, &after, ruling);
}

bool challenge_threat(const Challenge *challenge, Solution *threat)
{
    return prove(&challenge->board, stone_other(challenge->player), LOSS_NODES * challenge->effort,
                 threat);
}

static bool defends(const Challenge *challenge, Point move)
{
    if ((challenge->stop && atomic_load(challenge->stop)) ||
        !board_is_free(&challenge->board, move) ||
        renju_foul(&challenge->board, move, challenge->player) != FOUL_NONE)
        return false;
    Ruling ruling;
    challenge_judge(challenge, move, &ruling);
    return ruling.kind == RULING_SOLVED;
}

/* The points of the threat itself are the likeliest. */
static Win find_defence(const Challenge *challenge)
{
    Solution threat;
    if (!challenge_threat(challenge, &threat))
        return (Win){0};
    for (int i = 0; i < threat.length; i++)
        if (defends(challenge, threat.line[i]))
            return (Win){1, threat.line[i]};
    int size = challenge->board.size;
    for (int i = 0; i < size * size; i++) {
        Point point = {i % size, i / size};
        if (!points_contain(threat.line, threat.length, point) && defends(challenge, point))
            return (Win){1, point};
    }
    return (Win){0};
}

static bool has_five(const Board *board)
{
    for (int i = 0; i < board->size * board->size; i++) {
        Point point = {i % board->size, i / board->size};
        if (!board_is_free(board, point) && board_wins_at(board, point, board_at(board, point)))
            return true;
    }
    return false;
}

bool challenge_pose(Challenge *challenge)
{
    challenge->known.moves = 0;
    if (has_five(&challenge->board))
        return false;
    challenge->goal = GOAL_WIN;
    challenge->known =
        forcing_win(&challenge->board, challenge->player, WIN_NODES * challenge->effort);
    if (!challenge->known.moves) {
        challenge->goal = GOAL_DEFEND;
        challenge->known = find_defence(challenge);
    }
    return challenge->known.moves > 0;
}

void challenge_advance(Challenge *challenge, Point move, const Ruling *ruling)
{
    board_set(&challenge->board, move, challenge->player);
    board_set(&challenge->board, ruling->line[0], stone_other(challenge->player));
    challenge->known = challenge->goal == GOAL_WIN ? ruling->next : find_defence(challenge);
}

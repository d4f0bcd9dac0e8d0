#include "tools/puzzles/harvest.h"

#include "tools/puzzles/games.h"
#include "tools/puzzles/vet.h"

#include <string.h>

enum { FIRST_MOVE = 8, GLANCE_NODES = 4000 };

/* Games are played under these in turn, and the set has them in the same proportion. */
static const Rule RULES[] = {RULE_FREESTYLE, RULE_STANDARD, RULE_FREESTYLE, RULE_RENJU,
                             RULE_FREESTYLE};

/* The share of each kind, by the length of the win or of the threat. */
static const struct {
    Goal goal;
    int up_to;
    int percent;
} KINDS[] = {
    {GOAL_WIN, 1, 4},    {GOAL_WIN, 2, 8},     {GOAL_WIN, 3, 16},          {GOAL_WIN, 4, 16},
    {GOAL_WIN, 5, 13},   {GOAL_WIN, 6, 9},     {GOAL_WIN, 8, 9},           {GOAL_WIN, G_MAXINT, 5},
    {GOAL_DEFEND, 1, 2}, {GOAL_DEFEND, 2, 10}, {GOAL_DEFEND, G_MAXINT, 8},
};

enum { RULE_TURNS = G_N_ELEMENTS(RULES), KIND_COUNT = G_N_ELEMENTS(KINDS) };

typedef struct {
    int left[KIND_COUNT];
} Room;

struct Harvest {
    Engine *engine;
    GArray *puzzles;
    Room rooms[RULE_COUNT];
};

static int kind_of(Goal goal, int measure)
{
    int kind = 0;
    while (KINDS[kind].goal != goal || measure > KINDS[kind].up_to)
        kind++;
    return kind;
}

static int threat_length(const Board *board, Stone player)
{
    return forcing_win(board, stone_other(player), GLANCE_NODES).moves;
}

static int kind_of_puzzle(const Puzzle *puzzle)
{
    if (puzzle->goal == GOAL_WIN)
        return kind_of(GOAL_WIN, puzzle->length);
    Challenge challenge = puzzle_challenge(puzzle);
    return kind_of(GOAL_DEFEND, threat_length(&challenge.board, challenge.player));
}

Harvest *harvest_new(Engine *engine, GArray *puzzles, int wanted)
{
    Harvest *harvest = g_new0(Harvest, 1);
    harvest->engine = engine;
    harvest->puzzles = puzzles;
    for (int turn = 0; turn < RULE_TURNS; turn++)
        for (int kind = 0; kind < KIND_COUNT; kind++)
            harvest->rooms[RULES[turn]].left[kind] +=
                wanted * KINDS[kind].percent / (100 * RULE_TURNS);
    for (guint i = 0; i < puzzles->len; i++) {
        const Puzzle *puzzle = &g_array_index(puzzles, Puzzle, i);
        harvest->rooms[puzzle->rule].left[kind_of_puzzle(puzzle)]--;
    }
    return harvest;
}

static bool has_room(const Room *room)
{
    for (int kind = 0; kind < KIND_COUNT; kind++)
        if (room->left[kind] > 0)
            return true;
    return false;
}

bool harvest_has(const GArray *puzzles, PuzzleId id)
{
    for (guint i = 0; i < puzzles->len; i++)
        if (strcmp(g_array_index(puzzles, Puzzle, i).id.text, id.text) == 0)
            return true;
    return false;
}

/* A quick look, to spare most positions the full one. Sets the goal. */
static bool is_wanted(const Board *board, Stone player, const Room *room, Goal *goal)
{
    Win win = forcing_win(board, player, GLANCE_NODES);
    *goal = win.moves ? GOAL_WIN : GOAL_DEFEND;
    int length = win.moves ? win.moves : threat_length(board, player);
    return length > 0 && room->left[kind_of(*goal, length)] > 0;
}

static void take_puzzles(Harvest *harvest, const Game *game)
{
    Room *room = &harvest->rooms[game->terms.rule];
    bool taken[] = {[GOAL_WIN] = false, [GOAL_DEFEND] = false};
    for (int count = FIRST_MOVE; count < game->count; count++) {
        Puzzle puzzle = {.rule = game->terms.rule, .size = game->terms.size, .move_count = count};
        memcpy(puzzle.moves, game->moves, (size_t)count * sizeof *game->moves);
        Board board = game_board_after(game, count);
        if (!is_wanted(&board, game_color_of_move(game, count), room, &puzzle.goal) ||
            taken[puzzle.goal] || !vet_puzzle(harvest->engine, &puzzle) ||
            harvest_has(harvest->puzzles, puzzle.id))
            continue;
        g_array_append_val(harvest->puzzles, puzzle);
        room->left[kind_of_puzzle(&puzzle)]--;
        taken[puzzle.goal] = true;
    }
}

bool harvest_game(Harvest *harvest, uint64_t seed)
{
    for (int turn = 0; turn < RULE_TURNS; turn++) {
        Rule rule = RULES[(seed + (uint64_t)turn) % RULE_TURNS];
        if (!has_room(&harvest->rooms[rule]))
            continue;
        Game game;
        games_play(harvest->engine, rule, seed, &game);
        take_puzzles(harvest, &game);
        return true;
    }
    return false;
}

#include "plugins/ai/master/puzzles/harvest.h"

#include "engine/learn/hint.h"
#include "plugins/ai/master/puzzles/games.h"
#include "plugins/ai/master/puzzles/vet.h"

#include <string.h>

enum { FIRST_MOVE = 8, GLANCE_NODES = 4000, COUNTERED_MIN = 3, COUNTERED_MAX = 6 };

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

/* `taken` says, by goal, what the game has given already. */
static void try_position(Harvest *harvest, const Game *game, bool taken[2])
{
    Room *room = &harvest->rooms[game->terms.rule];
    Puzzle puzzle = {.rule = game->terms.rule, .size = game->terms.size, .move_count = game->count};
    memcpy(puzzle.moves, game->moves, (size_t)game->count * sizeof *game->moves);
    if (!is_wanted(&game->board, game_to_move(game), room, &puzzle.goal) || taken[puzzle.goal] ||
        !vet_puzzle(harvest->engine, &puzzle) || harvest_has(harvest->puzzles, puzzle.id))
        return;
    g_array_append_val(harvest->puzzles, puzzle);
    room->left[kind_of_puzzle(&puzzle)]--;
    taken[puzzle.goal] = true;
}

/* Where the side to move faces a short win, lets it make each open three instead of defending. */
static void try_counter_attacks(Harvest *harvest, const Game *game, bool taken[2])
{
    const Board *board = &game->board;
    int length = threat_length(board, game_to_move(game));
    if (length < COUNTERED_MIN || length > COUNTERED_MAX ||
        harvest->rooms[board->rule].left[kind_of(GOAL_WIN, length)] <= 0)
        return;
    for (int i = 0; i < board->size * board->size && !taken[GOAL_WIN]; i++) {
        Point point = {i % board->size, i / board->size};
        if (game_judge(game, point) != MOVE_OK ||
            hint_force(board, point, game_to_move(game)) != FORCE_THREE)
            continue;
        Game variation = *game;
        game_play(&variation, point);
        try_position(harvest, &variation, taken);
    }
}

static void take_puzzles(Harvest *harvest, const Game *whole)
{
    bool taken[] = {[GOAL_WIN] = false, [GOAL_DEFEND] = false};
    Game game = *whole;
    game_truncate(&game, FIRST_MOVE);
    for (; game.count < whole->count; game_play(&game, whole->moves[game.count]))
        try_position(harvest, &game, taken);
    taken[GOAL_DEFEND] = true;
    for (int count = whole->count - 1; count >= FIRST_MOVE && !taken[GOAL_WIN]; count--) {
        game_truncate(&game, count);
        try_counter_attacks(harvest, &game, taken);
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

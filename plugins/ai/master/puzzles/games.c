#include "plugins/ai/master/puzzles/games.h"

#include "engine/learn/puzzle.h"
#include "engine/os/paths.h"
#include "engine/rules/random.h"
#include "plugins/ai/master/network/shelf.h"

#include <glib.h>
#include <stdio.h>

enum {
    ENGINE_MEMORY = 4 << 20,
    OPENING_STONES = 3,
    OPENING_REACH = 2,
    MOVE_NODES = 150,
    MOVE_NOISE = 120,
    GLANCE_NODES = 4000,
    CARELESS_ONE_IN = 5,
};

/* They are kept until the program ends. */
static const Network *networks[RULE_COUNT];

Engine *games_engine(void)
{
    g_autofree char *folder = path_in(FOLDER_PRIVATE, "bundled");
    for (int rule = 0; rule < RULE_COUNT; rule++) {
        Problem problem;
        if (!networks[rule] && !(networks[rule] = shelf_borrow(folder, (Rule)rule, &problem))) {
            fprintf(stderr, "%s\n", problem.text);
            return NULL;
        }
    }
    return engine_create(ENGINE_MEMORY);
}

static SearchResult search(Engine *engine, Task task)
{
    SearchResult result;
    task.network = networks[task.board.rule];
    engine_think(engine, &task, &result);
    return result;
}

static Point think(Engine *engine, const Board *board, Stone to_move, Random *random)
{
    Task task = {.board = *board,
                 .to_move = to_move,
                 .nodes = MOVE_NODES,
                 .noise = MOVE_NOISE,
                 .seed = random_next(random)};
    return search(engine, task).line[0];
}

/* Now and then a side overlooks its opponent's last stone, as people do. That makes the races in
 * which both sides threaten to win. */
static Point choose(Engine *engine, const Game *game, Random *random)
{
    if (random_below(random, CARELESS_ONE_IN) == 0) {
        Board seen = game->board;
        board_set(&seen, game->moves[game->count - 1], STONE_NONE);
        Point move = think(engine, &seen, game_to_move(game), random);
        if (game_judge(game, move) == MOVE_OK)
            return move;
    }
    return think(engine, &game->board, game_to_move(game), random);
}

void games_play(Engine *engine, Rule rule, uint64_t seed, Game *game)
{
    Random random = {seed};
    Terms terms = terms_plain(BOARD_DEFAULT_SIZE);
    terms.rule = rule;
    game_start(game, terms, SEAT_ONE);
    engine_forget(engine);
    while (game->count < OPENING_STONES) {
        Point point = board_center(&game->board);
        point.x += random_below(&random, 2 * OPENING_REACH + 1) - OPENING_REACH;
        point.y += random_below(&random, 2 * OPENING_REACH + 1) - OPENING_REACH;
        game_play(game, point);
    }
    while (game->result == RESULT_PLAYING && game->count < PUZZLE_MOVES_MAX)
        if (game_play(game, choose(engine, game, &random)) != MOVE_OK)
            return;
}

int games_score(Engine *engine, const Board *board, Stone to_move, int nodes)
{
    Task task = {.board = *board, .to_move = to_move, .nodes = (uint64_t)nodes, .thorough = true};
    engine_forget(engine);
    return search(engine, task).score;
}

typedef struct {
    int *scores;
    int count;
} Glance;

static void note_scores(void *context, const SearchResult *lines, int count)
{
    Glance *glance = context;
    for (glance->count = 0; glance->count < count; glance->count++)
        glance->scores[glance->count] = lines[glance->count].score;
}

int games_scores(Engine *engine, const Board *board, Stone to_move, int lines,
                 int scores[LINES_MAX])
{
    Glance glance = {.count = 0};
    glance.scores = scores;
    Task task = {.board = *board,
                 .to_move = to_move,
                 .nodes = GLANCE_NODES,
                 .lines = lines,
                 .report = note_scores,
                 .context = &glance};
    engine_forget(engine);
    search(engine, task);
    return glance.count;
}

#include "plugins/ai/master/train/selfplay.h"

#include "plugins/ai/master/search/score.h"

#include <stdlib.h>

enum {
    OPENING_STONES_MIN = 2,
    OPENING_STONES_MAX = 8,
    GLANCE_NODES = 300,
    GLANCE_SLACK = 150,
    SELFPLAY_MOVES_MAX = 90,
    PLAIN_WIN = 9, /* stones */
};

static SearchResult think(Engine *engine, const Game *round, int nodes)
{
    Task task = {.board = round->board, .to_move = game_to_move(round), .nodes = (uint64_t)nodes};
    for (int age = 0; age < 2 && age < round->count; age++)
        task.recent[age] = cell_at(round->moves[round->count - 1 - age]);
    SearchResult verdict;
    engine_think(engine, &task, &verdict);
    return verdict;
}

static int random_near(Random *random, int middle, int radius)
{
    return middle - radius + random_below(random, 2 * radius + 1);
}

static void scatter(Random *random, Game *round)
{
    int count =
        OPENING_STONES_MIN + random_below(random, OPENING_STONES_MAX - OPENING_STONES_MIN + 1);
    int radius = 2 + random_below(random, 3);
    int x = random_near(random, BOARD_DEFAULT_SIZE / 2, 5);
    int y = random_near(random, BOARD_DEFAULT_SIZE / 2, 5);
    game_init(round, BOARD_DEFAULT_SIZE);
    while (round->count < count) {
        Point point = {.x = random_near(random, x, radius)};
        point.y = random_near(random, y, radius);
        game_play(round, point);
    }
}

void selfplay_opening(Engine *engine, int nodes, int evenness, Random *random, TrainingGame *game)
{
    Game *round = &game->round;
    do {
        scatter(random, round);
        engine_forget(engine);
    } while (abs(think(engine, round, GLANCE_NODES).score) > evenness + GLANCE_SLACK ||
             abs(think(engine, round, nodes).score) > evenness);
    game->opening_length = round->count;
}

void selfplay_finish(Engine *engine, int nodes, TrainingGame *game)
{
    Game *round = &game->round;
    bool forced[BOARD_MAX_POINTS];
    int score = 0;
    while (score < score_win_in(PLAIN_WIN) && round->count < SELFPLAY_MOVES_MAX) {
        SearchResult verdict = think(engine, round, nodes);
        score = game->scores[round->count] = verdict.score;
        forced[round->count] = verdict.depth == 0;
        game_play(round, verdict.line[0]);
    }
    /* A forced move was not searched, so it takes its score from the answer. */
    for (int i = round->count - 2; i >= game->opening_length; i--)
        if (forced[i])
            game->scores[i] = -game->scores[i + 1];
}

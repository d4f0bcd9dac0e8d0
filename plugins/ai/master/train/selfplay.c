#include "plugins/ai/master/train/selfplay.h"

#include "plugins/ai/master/search/score.h"

#include <stdlib.h>

enum {
    OPENING_STONES_MIN = 2,
    OPENING_STONES_MAX = 8,
    GLANCE_NODES = 100,
    GLANCE_SLACK = 150,
    PLAIN_WIN = 25, /* stones */
};

static SearchResult think(const Contender *contender, const Game *round, int nodes)
{
    Task task = {.network = contender->network,
                 .tuning = &contender->tuning,
                 .board = round->board,
                 .to_move = game_to_move(round),
                 .nodes = (uint64_t)nodes};
    for (int age = 0; age < 2 && age < round->count; age++)
        task.recent[age] = cell_at(round->moves[round->count - 1 - age]);
    SearchResult verdict;
    engine_think(contender->engine, &task, &verdict);
    return verdict;
}

static int random_near(Random *random, int middle, int radius)
{
    return middle - radius + random_below(random, 2 * radius + 1);
}

static void scatter(Terms terms, Random *random, Game *round)
{
    int count =
        OPENING_STONES_MIN + random_below(random, OPENING_STONES_MAX - OPENING_STONES_MIN + 1);
    int radius = 2 + random_below(random, 3);
    int x = random_near(random, terms.size / 2, terms.size / 2 - 2);
    int y = random_near(random, terms.size / 2, terms.size / 2 - 2);
    game_start(round, terms, SEAT_ONE);
    while (round->count < count) {
        Point point = {.x = random_near(random, x, radius)};
        point.y = random_near(random, y, radius);
        if (game_judge(round, point) == MOVE_OK)
            game_play(round, point);
    }
}

void selfplay_opening(const Contender *judge, Terms terms, int evenness, Random *random,
                      TrainingGame *game)
{
    Game *round = &game->round;
    do {
        scatter(terms, random, round);
        engine_forget(judge->engine);
    } while (abs(think(judge, round, GLANCE_NODES).score) > evenness + GLANCE_SLACK ||
             abs(think(judge, round, judge->nodes).score) > evenness);
    game->opening_length = round->count;
}

Stone selfplay_finish(const Contender *black, const Contender *white, TrainingGame *game)
{
    Game *round = &game->round;
    bool forced[TRAINING_MOVES_MAX];
    Stone winner = STONE_NONE;
    while (winner == STONE_NONE && round->result == RESULT_PLAYING &&
           round->count < TRAINING_MOVES_MAX) {
        Stone mover = game_to_move(round);
        const Contender *contender = mover == STONE_BLACK ? black : white;
        SearchResult verdict = think(contender, round, contender->nodes);
        game->scores[round->count] = verdict.score;
        forced[round->count] = verdict.depth == 0;
        game_play(round, verdict.line[0]);
        winner = verdict.score >= score_win_in(PLAIN_WIN) ? mover : result_winner(round->result);
    }
    /* A forced move was not searched, so it takes its score from the answer. */
    for (int i = round->count - 2; i >= game->opening_length; i--)
        if (forced[i])
            game->scores[i] = -game->scores[i + 1];
    return winner;
}

int selfplay_pair(const Contender contenders[2], const TrainingGame *opening, FILE *games)
{
    int lead = 0;
    for (int black = 0; black < 2; black++) {
        TrainingGame game = *opening;
        engine_forget(contenders[0].engine);
        engine_forget(contenders[1].engine);
        Stone winner = selfplay_finish(&contenders[black], &contenders[black ^ 1], &game);
        training_game_write(&game, games);
        if (winner != STONE_NONE)
            lead += (winner == STONE_BLACK) == (black == 0) ? 1 : -1;
    }
    return lead;
}

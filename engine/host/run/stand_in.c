#include "engine/host/run/stand_in.h"

#include "engine/rules/random.h"

#include <limits.h>
#include <stdlib.h>

enum {
    SCORE_A_LINE = 15,   /* so that the first move is worth about 150 */
    FOULS_COST = 90,     /* to Black, under Renju */
    SCORE_AN_OFFER = 60, /* of Black's lead, that one more offer takes away */
    SHORTLIST = 6,       /* candidates on which the adviser is asked */
    SCATTER = 3,         /* how far from the centre a stone with more to follow may lie */
};

/* Each five points in a row that only one colour has stones on count for it, by how many. */
static int line_worth(const Board *board, Point first, int direction)
{
    static const int WORTH[WIN_LENGTH + 1] = {0, 1, 4, 14, 50, 500};
    int stones[3] = {0};
    if (!board_contains(board, first) ||
        !board_contains(board, point_step(first, direction, WIN_LENGTH - 1)))
        return 0;
    for (int i = 0; i < WIN_LENGTH; i++)
        stones[board_at(board, point_step(first, direction, i))]++;
    if (stones[STONE_BLACK] > 0 && stones[STONE_WHITE] > 0)
        return 0;
    return WORTH[stones[STONE_BLACK]] - WORTH[stones[STONE_WHITE]];
}

/* What a stone there changes, for Black. The board is left as it was. */
static int gain(Board *board, Point point, Stone color)
{
    int change = 0;
    for (int sign = 1; sign >= -1; sign -= 2) {
        board_set(board, point, sign > 0 ? color : STONE_NONE);
        for (int direction = 0; direction < DIRECTION_COUNT; direction++)
            for (int back = 0; back < WIN_LENGTH; back++)
                change += sign * line_worth(board, point_step(point, direction, -back), direction);
    }
    return change;
}

static int lines_total(const Board *board)
{
    int total = 0;
    for (int i = 0; i < board->size * board->size; i++)
        for (int direction = 0; direction < DIRECTION_COUNT; direction++)
            total += line_worth(board, (Point){i % board->size, i / board->size}, direction);
    return total;
}

/* The lines that there are, and half of what the next stone can add. */
static int rough_score(Board board, Stone to_move)
{
    int best = 0;
    for (int i = 0; i < board.size * board.size; i++) {
        Point point = {i % board.size, i / board.size};
        int change = board.cells[i] == STONE_NONE ? gain(&board, point, to_move) : 0;
        best = abs(change) > abs(best) ? change : best;
    }
    return SCORE_A_LINE * (lines_total(&board) + best / 2) -
           (rule_has_fouls(board.rule, STONE_BLACK) ? FOULS_COST : 0);
}

/* For Black, after `next` if that is not NULL. */
static int appraise(const Game *game, const Point *next, int parts, Adviser adviser)
{
    Game position;
    game_start(&position, (Terms){.rule = game->terms.rule, .size = game->terms.size}, SEAT_ONE);
    for (int i = 0; i < game->count; i++)
        game_play(&position, game->moves[i]);
    if (next)
        game_play(&position, *next);
    int score;
    return adviser.appraise(adviser.context, &position, parts, &score)
               ? score
               : rough_score(position.board, game_to_move(&position));
}

typedef struct {
    Event event;
    int cost; /* the lowest is best */
} RankedEvent;

static int by_cost(const void *left, const void *right)
{
    const RankedEvent *a = left, *b = right;
    return (a->cost > b->cost) - (a->cost < b->cost);
}

/* Whoever is about to be offered a swap wants neither colour ahead. */
static int cost_of(const Step *step, int black_score)
{
    if (step->swap_follows)
        return abs(black_score);
    bool for_black = step->color == STONE_BLACK && step->kind != STEP_PICK;
    return for_black ? -black_score : black_score;
}

static void rank_points(const Game *game, const Step *step, uint64_t seed, RankedEvent *candidates,
                        int count)
{
    Random random = {seed};
    Board board = game->board;
    Point center = board_center(&board);
    /* The turn passes with the stone, and takes about as much as the best stone would add. */
    int after = 2 * SCORE_A_LINE * lines_total(&board) - rough_score(board, step->color) -
                (rule_has_fouls(board.rule, STONE_BLACK) ? 2 * FOULS_COST : 0);
    for (int i = 0; i < count; i++) {
        Point point = candidates[i].event.point;
        int cost = cost_of(step, after + SCORE_A_LINE * gain(&board, point, step->color));
        if (step->swap_follows && step->left > 1)
            cost = abs(point.x - center.x) > SCATTER || abs(point.y - center.y) > SCATTER;
        /* Chance settles ties, and the index makes the order the same under any qsort. */
        candidates[i].cost = (cost * 32 + random_below(&random, 32)) * 512 + i;
    }
    qsort(candidates, (size_t)count, sizeof *candidates, by_cost);
}

static Event choose_point(const Game *game, const Step *step, uint64_t seed, Adviser adviser)
{
    Event events[LEGAL_EVENTS_MAX];
    RankedEvent candidates[LEGAL_EVENTS_MAX];
    int count = game_legal_events(game, events);
    for (int i = 0; i < count; i++)
        candidates[i].event = events[i];
    rank_points(game, step, seed, candidates, count);
    if (step->kind != STEP_PICK && count > SHORTLIST)
        count = SHORTLIST;
    if (count == 1 || (step->swap_follows && step->left > 1))
        return candidates[0].event;
    RankedEvent best = {.cost = INT_MAX};
    for (int i = 0; i < count; i++) {
        int cost = cost_of(step, appraise(game, &candidates[i].event.point, count, adviser));
        if (cost < best.cost)
            best = (RankedEvent){candidates[i].event, cost};
    }
    return best.event;
}

Event stand_in_decide(const Game *game, uint64_t seed, Adviser adviser)
{
    Step step = game_step(game);
    if (step.kind != STEP_CHOOSE && step.kind != STEP_DECLARE)
        return choose_point(game, &step, seed, adviser);
    int score = appraise(game, NULL, 1, adviser);
    if (step.kind == STEP_CHOOSE) {
        Stone wanted = score > 0 ? STONE_BLACK : STONE_WHITE;
        return (Event){.kind = wanted == game_color_of(game, step.seat) ? EVENT_KEEP : EVENT_SWAP};
    }
    int count = step.offers_min + (score > 0 ? score / SCORE_AN_OFFER : 0);
    return (Event){.kind = EVENT_DECLARE,
                   .count = count < step.offers_max ? count : step.offers_max};
}

#include "plugins/ai/master/search/moves.h"

#include "engine/tactics/defences.h"

enum {
    LOG_ONE = 64,
    LOG2_E = 92, /* in LOG_ONE */
    ODDS_BITS = 20,
    CELL_BITS = 10,
    /* The search seldom needs a move that is further behind the best than this. */
    SHORTLIST_STEP = 5,
    SHORTLIST_WIDTH = SHORTLIST_STEP << (16 - CELL_BITS),
};

/* Both are straight between the powers of two: near enough, and the same on every machine. */
static int rough_log2(uint32_t value)
{
    int whole = 31 - __builtin_clz(value);
    return (whole - 1) * LOG_ONE + (int)(((uint64_t)value * LOG_ONE) >> whole);
}

static uint32_t rough_odds(int logits_behind)
{
    uint32_t halvings = (uint32_t)smaller(logits_behind * LOG2_E / LOGIT_ONE, ODDS_BITS * LOG_ONE);
    return ((2 * LOG_ONE - halvings % LOG_ONE) << (ODDS_BITS - 7)) >> (halvings / LOG_ONE);
}

/* If the opponent threatens to win by fours, the moves that might stop it; else -1. */
static int defences_to_fours(Searcher *searcher, Cell *cells, int *loss_in)
{
    Position *position = &searcher->position;
    CellSet spoilers;
    position_pass(position);
    int stones = searcher_find_fours(searcher);
    bool narrows = stones && fours_spoilers(position, &searcher->fours, &spoilers);
    position_pass(position);
    if (!narrows)
        return -1;
    *loss_in = 1 + stones;
    return cells_list(&spoilers, cells);
}

static int list_cells(Searcher *searcher, Cell *cells, int *loss_in)
{
    const Position *position = &searcher->position;
    *loss_in = 4;
    if (position_faces_three(position))
        return defences_to_three(position, cells);
    int count = defences_to_fours(searcher, cells, loss_in);
    if (count < 0) {
        Nearby nearby = searcher->root_nearby;
        for (int ply = 0; ply < searcher_ply(searcher); ply++)
            nearby_add_stone(&nearby, searcher->played[2 + ply]);
        count = nearby_list(&nearby, cells);
    }
    return position_drop_fouls(position, cells, count);
}

static int logit_of(int32_t key)
{
    return key >> CELL_BITS;
}

static Cell cell_of(int32_t key)
{
    return (Cell)(key & (GRID_CELLS - 1));
}

/* Adds what the search has learnt to the shortlist, which holds nearly all of the odds. */
static void weigh_shortlist(Moves *moves, const Searcher *searcher)
{
    const int16_t *history = searcher->experience.history[searcher->position.side];
    Cell killer = searcher->killers[searcher_ply(searcher)];
    int32_t *keys = moves->keys;
    int best = INT32_MIN;
    Cell answer =
        searcher->experience.answers[searcher->position.side][searcher_last_move(searcher)];
    for (int i = 0; i < moves->count; i++) {
        Cell cell = cell_of(keys[i]);
        int bonus = history[cell] * searcher->tuning.history_weight / HISTORY_LIMIT +
                    (cell == killer) * searcher->tuning.killer_bonus +
                    (cell == answer) * searcher->tuning.answer_bonus;
        keys[i] += bonus * GRID_CELLS;
        best = larger(best, logit_of(keys[i]));
    }
    uint32_t odds = 0;
    for (int i = 0; i < moves->count; i++)
        odds += rough_odds(best - logit_of(keys[i]));
    moves->total = best + (rough_log2(odds) - ODDS_BITS * LOG_ONE) * LOGIT_ONE / LOG2_E;
}

/* Returns how many moves there are. */
static int ask_network(Searcher *searcher, int32_t keys[BOARD_MAX_POINTS], int *loss_in)
{
    Cell cells[NEARBY_LIST_SIZE];
    int count = list_cells(searcher, cells, loss_in);
    if (count == 0)
        return 0;
    const Cell recent[2] = {searcher_last_move(searcher), searcher_own_last_move(searcher)};
    evaluator_logits(&searcher->evaluator, &searcher->position, recent, cells, count, keys);
    for (int i = 0; i < count; i++)
        keys[i] = (int16_t)keys[i] * GRID_CELLS + cells[i];
    return count;
}

/* Returns how many keys are above `least`, which now come first. */
static int keep_above(int32_t *keys, int count, int32_t least)
{
    size_t kept = 0;
    for (int i = 0; i < count; i++) {
        int32_t key = keys[kept] = keys[i];
        kept += key > least;
    }
    return (int)kept;
}

static void make_shortlist(Searcher *searcher, Shortlist *list)
{
    int32_t keys[BOARD_MAX_POINTS];
    int loss_in = 0;
    int total = ask_network(searcher, keys, &loss_in);
    int32_t best = INT16_MIN * GRID_CELLS;
    for (int i = 0; i < total; i++)
        best = larger(best, keys[i]);
    int32_t width = (SHORTLIST_WIDTH - 1) * GRID_CELLS;
    int count = keep_above(keys, total, best - width);
    while (count > SHORTLIST_MAX) {
        width = width / 4 * 3 + 1;
        count = keep_above(keys, count, best - width);
    }
    list->best = (int16_t)logit_of(best);
    list->count = (uint8_t)count;
    list->loss_in = (uint8_t)loss_in;
    list->left = (uint16_t)(total - count);
    for (int i = 0; i < count; i++)
        list->moves[i] = (uint16_t)((list->best - logit_of(keys[i])) / SHORTLIST_STEP << CELL_BITS |
                                    cell_of(keys[i]));
}

void moves_list(Moves *moves, Searcher *searcher)
{
    Shortlist *list = searcher_shortlist(searcher);
    uint64_t check = searcher->position.hash + searcher->shared->era;
    if (list->check != check) {
        make_shortlist(searcher, list);
        list->check = check;
    }
    moves->searcher = searcher;
    moves->count = list->count;
    moves->taken = moves->total = 0;
    moves->left = list->left;
    moves->loss = -score_win_in(searcher_ply(searcher) + list->loss_in);
    for (int i = 0; i < list->count; i++)
        moves->keys[i] =
            (list->best - (list->moves[i] >> CELL_BITS) * SHORTLIST_STEP) * GRID_CELLS +
            cell_of(list->moves[i]);
    if (list->count > 0)
        weigh_shortlist(moves, searcher);
}

static void list_the_rest(Moves *moves)
{
    CellSet listed = {0};
    int32_t keys[BOARD_MAX_POINTS];
    int loss_in = 0;
    for (int i = 0; i < moves->count; i++)
        cells_add(&listed, cell_of(moves->keys[i]));
    for (int i = ask_network(moves->searcher, keys, &loss_in) - 1; i >= 0; i--) {
        moves->keys[moves->count] = keys[i];
        moves->count += !cells_have(&listed, cell_of(keys[i]));
    }
    moves->left = 0;
    /* This time the threat may have been another win by fours. */
    moves->loss = larger(moves->loss, -score_win_in(searcher_ply(moves->searcher) + loss_in));
}

bool moves_next(Moves *moves, Move *move)
{
    if (moves->taken == moves->count && moves->left > 0)
        list_the_rest(moves);
    if (moves->taken == moves->count)
        return false;
    int32_t *keys = moves->keys;
    int32_t key = keys[moves->taken];
    for (int i = moves->taken + 1; i < moves->count; i++) {
        int32_t other = keys[i];
        keys[i] = smaller(key, other);
        key = larger(key, other);
    }
    keys[moves->taken++] = key;
    move->cell = cell_of(key);
    move->surprise = moves->total - logit_of(key);
    return true;
}

void moves_reward(Searcher *searcher, Cell best, const Cell *tried, int tried_count, int depth)
{
    int16_t *history = searcher->experience.history[searcher->position.side];
    int bonus = smaller(depth * 12, HISTORY_LIMIT / 4);
    searcher->killers[searcher_ply(searcher)] = best;
    searcher->experience.answers[searcher->position.side][searcher_last_move(searcher)] = best;
    nudge(&history[best], bonus, HISTORY_LIMIT);
    for (int i = 0; i < tried_count; i++)
        nudge(&history[tried[i]], -bonus, HISTORY_LIMIT);
}

int move_cost(const Searcher *searcher, Cell move)
{
    const Position *position = &searcher->position;
    Makes makes = position_makes(position, position->side, move);
    if (makes >= MAKES_FOUR)
        return searcher->tuning.cost_four;
    if (position_faces_three(position))
        return searcher->tuning.cost_defence;
    return makes >= MAKES_THREE ? searcher->tuning.cost_three : searcher->tuning.cost_quiet;
}

int move_reduction(const Searcher *searcher, Move move, int depth, int rank)
{
    const Position *position = &searcher->position;
    int doublings = rough_log2((uint32_t)(depth + PLY)) - rough_log2(PLY);
    int per_surprise = searcher->tuning.reduce_per_surprise * LOG_ONE +
                       searcher->tuning.reduce_per_surprise_deep * doublings / 4;
    int by_surprise = smaller(move.surprise, 32 * LOGIT_ONE) * per_surprise;
    int by_rank = searcher->tuning.reduce_per_rank * doublings / 4 * rough_log2((uint32_t)rank + 1);
    bool threatens = position_makes(position, position->side, move.cell) != MAKES_NOTHING;
    return (by_surprise + by_rank) / (LOG_ONE * LOG_ONE) - searcher->tuning.spare_any -
           (threatens ? searcher->tuning.spare_threat : 0) -
           (position_faces_three(position) ? searcher->tuning.spare_defence : 0);
}

#include "plugins/ai/master/search/moves.h"

#include "engine/tactics/defences.h"

enum {
    LOG_ONE = 64,
    LOG2_E = 92, /* in LOG_ONE */
    ODDS_BITS = 20,
    CELL_BITS = 10,
    /* Moves are picked from bands of this width, since the search seldom needs the second. */
    BAND = 5 * LOGIT_ONE * GRID_CELLS,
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
static int defences_to_fours(Searcher *searcher, Moves *moves, Cell *cells)
{
    Position *position = &searcher->position;
    CellSet spoilers;
    position_pass(position);
    int stones = searcher_find_fours(searcher);
    bool narrows = stones && fours_spoilers(position, &searcher->fours, &spoilers);
    position_pass(position);
    if (!narrows)
        return -1;
    moves->loss = -score_win_in(searcher_ply(searcher) + 1 + stones);
    return cells_list(&spoilers, cells);
}

static int list_cells(Searcher *searcher, Moves *moves, Cell *cells)
{
    const Position *position = &searcher->position;
    moves->loss = -score_win_in(searcher_ply(searcher) + 4);
    if (position_faces_three(position))
        return defences_to_three(position, cells);
    int count = defences_to_fours(searcher, moves, cells);
    if (count < 0) {
        Nearby nearby = searcher->root_nearby;
        for (int ply = 0; ply < searcher_ply(searcher); ply++)
            nearby_add_stone(&nearby, searcher->played[2 + ply]);
        count = nearby_list(&nearby, cells);
    }
    return position_drop_fouls(position, cells, count);
}

static void open_band(Moves *moves, int32_t best)
{
    size_t count = 0;
    for (int i = 0, end = moves->count; i < end; i++) {
        int32_t key = moves->band[count] = moves->keys[i];
        count += (uint32_t)(best - key) < BAND;
    }
    moves->ceiling = best - BAND;
    moves->band_count = (int)count;
    moves->band_taken = 0;
    moves->left -= (int)count;
}

static void open_next_band(Moves *moves)
{
    int32_t best = INT32_MIN;
    for (int i = 0; i < moves->count; i++)
        best = larger(best, moves->keys[i] <= moves->ceiling ? moves->keys[i] : INT32_MIN);
    open_band(moves, best);
}

static int logit_of(int32_t key)
{
    return key >> CELL_BITS;
}

static Cell cell_of(int32_t key)
{
    return (Cell)(key & (GRID_CELLS - 1));
}

/* Adds what the search has learnt to the first band, which holds nearly all of the odds. */
static void weigh_first_band(Moves *moves, const Searcher *searcher)
{
    const int16_t *history = searcher->experience.history[searcher->position.side];
    Cell killer = searcher->killers[searcher_ply(searcher)];
    int32_t *keys = moves->band;
    int best = INT32_MIN;
    Cell answer =
        searcher->experience.answers[searcher->position.side][searcher_last_move(searcher)];
    for (int i = 0; i < moves->band_count; i++) {
        Cell cell = cell_of(keys[i]);
        int bonus = history[cell] * searcher->tuning.history_weight / HISTORY_LIMIT +
                    (cell == killer) * searcher->tuning.killer_bonus +
                    (cell == answer) * searcher->tuning.answer_bonus;
        keys[i] += bonus * GRID_CELLS;
        best = larger(best, logit_of(keys[i]));
    }
    uint32_t odds = 0;
    for (int i = 0; i < moves->band_count; i++)
        odds += rough_odds(best - logit_of(keys[i]));
    moves->total = best + (rough_log2(odds) - ODDS_BITS * LOG_ONE) * LOGIT_ONE / LOG2_E;
}

void moves_list(Moves *moves, Searcher *searcher)
{
    Cell cells[NEARBY_LIST_SIZE];
    int count = moves->count = list_cells(searcher, moves, cells);
    moves->left = count;
    moves->band_taken = moves->band_count = moves->total = 0;
    if (count == 0)
        return;
    const Cell recent[2] = {searcher_last_move(searcher), searcher_own_last_move(searcher)};
    evaluator_logits(&searcher->evaluator, &searcher->position, recent, cells, count, moves->keys);
    int32_t best = INT32_MIN;
    for (int i = 0; i < count; i++) {
        moves->keys[i] = (int16_t)moves->keys[i] * GRID_CELLS + cells[i];
        best = larger(best, moves->keys[i]);
    }
    open_band(moves, best);
    weigh_first_band(moves, searcher);
}

bool moves_next(Moves *moves, Move *move)
{
    if (moves->band_taken == moves->band_count) {
        if (moves->left == 0)
            return false;
        open_next_band(moves);
    }
    int32_t *keys = moves->band;
    int32_t key = keys[moves->band_taken];
    for (int i = moves->band_taken + 1; i < moves->band_count; i++) {
        int32_t other = keys[i];
        keys[i] = smaller(key, other);
        key = larger(key, other);
    }
    moves->band_taken++;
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

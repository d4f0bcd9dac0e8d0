#include "plugins/ai/master/search/search.h"

#include "engine/tactics/defences.h"
#include "plugins/ai/master/search/correction.h"
#include "plugins/ai/master/search/moves.h"

enum { NODES_PER_CHECK = 256, TRIED_MAX = 16, BEHIND_MAX = 300 };

typedef struct {
    Bounds window;
    int depth;
    bool on_line; /* the window is open, so the exact score and its line matter */
    bool cut;
    Cell excluded; /* set while asking whether any other move is nearly as good */
    TableEntry known;
    int guess; /* the network's score, corrected */
    int estimate;
    int best;
    Cell best_move;
    int tried_count;
    Cell tried[TRIED_MAX];
} SearchNode;

static int search(Searcher *searcher, Bounds window, int depth, bool cut);
static void try_moves(Searcher *searcher, SearchNode *node);

static Bounds reversed(Bounds window)
{
    return (Bounds){-window.beta, -window.alpha};
}

int search_move(Searcher *searcher, Cell move, Bounds window, int depth, int reduction, bool first,
                bool cut)
{
    bool on_line = window.beta - window.alpha > 1;
    Bounds narrow = reversed((Bounds){window.alpha, window.alpha + 1});
    int score = window.alpha + 1;
    searcher_play(searcher, move);
    if (reduction > 0 && depth > 0)
        score = -search(searcher, narrow, depth - reduction, true);
    if (score > window.alpha && !(on_line && first))
        score = -search(searcher, narrow, depth, !cut);
    if (on_line && score > window.alpha && (first || score < window.beta))
        score = -search(searcher, reversed(window), depth, false);
    searcher_undo(searcher);
    return score;
}

int search_quick_win(const Position *position, Cell *move)
{
    int side = position->side;
    Makes makes = MAKES_FIVE;
    if (!position_count(position, side, makes)) {
        if (position_faces_four(position))
            return 0;
        makes = MAKES_OPEN_FOUR;
    }
    if (!position_count(position, side, makes)) {
        makes =
            position_count(position, side, MAKES_FOUR_THREE) ? MAKES_FOUR_THREE : MAKES_TWO_THREES;
        if (!position_count(position, side, makes) || position_can_make_four(position, side ^ 1) ||
            position_has_fouls(position, side))
            return 0;
    }
    *move = position_find(position, side, makes);
    return makes == MAKES_FIVE ? 1 : makes == MAKES_OPEN_FOUR ? 3 : 5;
}

static int block_four(Searcher *searcher, const Cell *blocks, int count, Bounds window, int depth,
                      bool cut)
{
    bool on_line = window.beta - window.alpha > 1;
    int best = -SCORE_INFINITE;
    for (int i = 0; i < count && best < window.beta; i++) {
        /* A choice costs depth, or a run of fours would branch without end. */
        int score =
            search_move(searcher, blocks[i], window, depth - (i > 0 ? PLY : 0), 0, true, cut);
        if (score > best && on_line)
            searcher_extend_line(searcher, blocks[i]);
        best = larger(best, score);
        window.alpha = larger(window.alpha, best);
    }
    return best;
}

static bool bound_covers(const TableEntry *entry, int score)
{
    return entry->bound & (entry->score >= score ? BOUND_LOWER : BOUND_UPPER);
}

static bool known_well_enough(const SearchNode *node)
{
    const TableEntry *known = &node->known;
    bool proved = known->score >= node->window.beta ? score_is_win(known->score)
                                                    : score_is_loss(known->score);
    return !node->on_line && (known->depth >= node->depth || proved) &&
           bound_covers(known, node->window.beta);
}

static void remember(Searcher *searcher, SearchNode *node, int depth, Bound bound)
{
    TableEntry *known = &node->known;
    bool wins = proves_win(bound, node->best);
    /* A proved win outranks any depth, and keeps the move that makes it. */
    if (proves_win(known->bound, known->score) && !(wins && node->best >= known->score))
        return;
    if (wins ||
        (bound == BOUND_EXACT ? depth > 0 || known->depth == 0 : depth + 3 * PLY > known->depth)) {
        known->score = node->best;
        known->depth = depth;
        known->bound = bound;
    }
    if (node->best_move != NO_CELL)
        known->move = node->best_move;
    table_store(&searcher->shared->table, searcher->position.hash, searcher_ply(searcher), known);
}

static bool wins_by_fours(Searcher *searcher, SearchNode *node)
{
    int stones = node->known.no_fours ? 0 : searcher_find_fours(searcher);
    node->known.no_fours = stones == 0;
    if (stones == 0)
        return false;
    searcher_follow_fours(searcher);
    node->best = score_win_in(searcher_ply(searcher) + stones);
    node->best_move = searcher->fours.line[0];
    return true;
}

/* Ends the search of a position with its estimate, unless fours win. */
static int settle(Searcher *searcher, SearchNode *node)
{
    bool news = node->known.bound == BOUND_NONE;
    Bound bound = BOUND_LOWER;
    node->best = node->estimate;
    if (node->best < node->window.beta) {
        news |= !node->known.no_fours;
        if (wins_by_fours(searcher, node)) {
            remember(searcher, node, node->known.depth, BOUND_LOWER);
            return node->best;
        }
        bound = BOUND_EXACT;
    }
    if (news && node->known.depth == 0)
        remember(searcher, node, 0, bound);
    return node->best;
}

static bool far_from_window(const Searcher *searcher, const SearchNode *node)
{
    const Position *position = &searcher->position;
    int ahead = larger(searcher->tuning.ahead_margin +
                           searcher->tuning.ahead_margin_per_ply * node->depth / PLY,
                       0);
    int behind =
        searcher->tuning.behind_margin + searcher->tuning.behind_margin_per_ply * node->depth / PLY;
    if (position_faces_three(position))
        ahead += searcher->tuning.ahead_margin_threatened;
    return !node->on_line && !score_is_decided(node->window.beta) &&
           (node->estimate - ahead >= node->window.beta ||
            node->estimate + behind <= node->window.alpha);
}

/* Takes note of a move's score. Returns whether the position is refuted. */
static bool weigh(Searcher *searcher, SearchNode *node, Cell move, int score)
{
    node->best = larger(node->best, score);
    if (score > node->window.alpha) {
        node->best_move = move;
        node->window.alpha = score;
        if (node->on_line)
            searcher_extend_line(searcher, move);
    }
    if (score >= node->window.beta) {
        moves_reward(searcher, move, node->tried, smaller(node->tried_count, TRIED_MAX),
                     node->depth);
        return true;
    }
    if (node->tried_count < TRIED_MAX)
        node->tried[node->tried_count] = move;
    node->tried_count++;
    return false;
}

/* Whether every other move falls well short of the table's. */
static bool is_singular(Searcher *searcher, const SearchNode *node)
{
    const TableEntry *known = &node->known;
    if (node->depth < searcher->tuning.singular_depth || !(known->bound & BOUND_LOWER) ||
        known->depth < node->depth - 3 * PLY || score_is_decided(known->score))
        return false;
    int goal = known->score - searcher->tuning.singular_margin;
    SearchNode others = {.window = {goal - 1, goal},
                         .depth = node->depth / 2,
                         .cut = node->cut,
                         .excluded = known->move,
                         .estimate = node->estimate,
                         .best = -SCORE_MAX};
    try_moves(searcher, &others);
    return others.best < goal;
}

static bool try_known_move(Searcher *searcher, SearchNode *node)
{
    Cell move = node->known.move;
    if (move == NO_CELL || !position_is_free(&searcher->position, move) ||
        position_is_foul(&searcher->position, move))
        return false;
    int depth = node->depth - move_cost(searcher, move);
    if (is_singular(searcher, node))
        depth = smaller(depth + searcher->tuning.singular_bonus, node->depth);
    int score = search_move(searcher, move, node->window, depth, 0, true, node->cut);
    node->excluded = move;
    return searcher->stopped || weigh(searcher, node, move, score);
}

static bool is_futile(const Searcher *searcher, const SearchNode *node, Cell move, int depth)
{
    const Position *position = &searcher->position;
    int margin = searcher->tuning.futile_margin +
                 searcher->tuning.futile_margin_per_ply * larger(depth, 0) / PLY;
    return !node->on_line && node->estimate + margin <= node->window.alpha &&
           position_makes(position, position->side, move) == MAKES_NOTHING;
}

static int reduction_for(const Searcher *searcher, const SearchNode *node, Move move)
{
    int behind = within(node->window.alpha - node->estimate, BEHIND_MAX);
    return move_reduction(searcher, move, node->depth, node->tried_count) +
           searcher->tuning.reduce_when_behind * behind / SCORE_ONE -
           (node->cut ? searcher->tuning.spare_at_cut : 0) -
           (node->on_line ? searcher->tuning.spare_on_line : 0);
}

static void try_moves(Searcher *searcher, SearchNode *node)
{
    Moves moves;
    Move move;
    evaluator_catch_up(&searcher->evaluator, &searcher->position);
    moves_list(&moves, searcher);
    node->best = larger(node->best, moves.loss);
    while (moves_next(&moves, &move)) {
        if (move.cell == node->excluded)
            continue;
        bool first = node->tried_count == 0;
        int depth = node->depth - move_cost(searcher, move.cell);
        int reduction = first ? 0 : reduction_for(searcher, node, move);
        /* Until one move holds, none may be left out, or a loss would not be a proof. */
        if (!first && !score_is_loss(node->best)) {
            if (reduction > node->depth + searcher->tuning.prune_beyond)
                return;
            if (is_futile(searcher, node, move.cell, depth - reduction))
                continue;
        }
        int score =
            search_move(searcher, move.cell, node->window, depth, reduction, first, node->cut);
        if (searcher->stopped || weigh(searcher, node, move.cell, score))
            return;
    }
    node->best = larger(node->best, moves.loss);
}

static int expand(Searcher *searcher, SearchNode *node)
{
    int alpha = node->window.alpha;
    __builtin_prefetch(searcher_shortlist(searcher));
    searcher->killers[searcher_ply(searcher) + 2] = NO_CELL;
    /* The next round will find a move in the table, and can then go deeper for less. */
    if (node->known.move == NO_CELL && node->depth > 3 * PLY && (node->cut || node->on_line))
        node->depth -= searcher->tuning.reduce_unknown;
    /* A quicker win than the one by fours may remain to be found. */
    if (wins_by_fours(searcher, node))
        node->window.alpha = larger(alpha, node->best);
    if (node->best < node->window.beta && !try_known_move(searcher, node))
        try_moves(searcher, node);
    if (searcher->stopped)
        return 0;
    Bound bound = node->best >= node->window.beta ? BOUND_LOWER
                  : node->best > alpha            ? BOUND_EXACT
                                                  : BOUND_UPPER;
    remember(searcher, node, node->depth, bound);
    if (bound & (node->best > node->guess ? BOUND_LOWER : BOUND_UPPER))
        correction_learn(searcher, node->best - node->guess, node->depth);
    return node->best;
}

static int search_open_position(Searcher *searcher, SearchNode *node)
{
    const Position *position = &searcher->position;
    TableEntry *known = &node->known;
    if (!table_find(&searcher->shared->table, position->hash, searcher_ply(searcher), known))
        known->guess = evaluator_score(&searcher->evaluator, position);
    else if (known_well_enough(node))
        return known->score;
    node->guess = correction_apply(searcher, known->guess);
    /* A bound without depth is only an earlier guess. */
    bool searched = known->depth > 0 || score_is_decided(known->score);
    node->estimate = searched && bound_covers(known, node->guess) ? known->score : node->guess;
    if (node->depth == 0)
        return settle(searcher, node);
    if (!far_from_window(searcher, node))
        return expand(searcher, node);
    int score = settle(searcher, node);
    int lead = score_is_decided(score) ? 0 : larger(score - node->window.beta, 0);
    return score - lead * searcher->tuning.ahead_doubt / 16;
}

static int search(Searcher *searcher, Bounds window, int depth, bool cut)
{
    const Position *position = &searcher->position;
    int ply = searcher_ply(searcher);
    Variation *line = &searcher->lines[ply];
    line->length = 0;
    if (searcher->nodes - searcher->nodes_shared >= NODES_PER_CHECK)
        searcher_check_limits(searcher);
    if (searcher->stopped || position->empty_count == 0)
        return 0;

    int stones = search_quick_win(position, &line->moves[0]);
    if (stones) {
        line->length = 1;
        return score_win_in(ply + stones);
    }
    bool fives = position_faces_four(position);
    Cell blocks[FOUR_DEFENCES_MAX];
    int block_count = fives ? defences_to_four(position, blocks) : 0;
    if (fives && block_count == 0)
        return -score_win_in(ply + 2);
    if (ply == PLY_MAX)
        return evaluator_score(&searcher->evaluator, position);
    if (fives)
        return block_four(searcher, blocks, block_count, window, depth, cut);
    /* Nothing here can be quicker than a win or loss that is already known. */
    if (window.alpha >= score_win_in(ply + 5))
        return score_win_in(ply + 5);
    if (window.beta <= -score_win_in(ply + 4))
        return -score_win_in(ply + 4);

    if (depth <= 0 && depth > -searcher->tuning.defend_beyond && position_faces_three(position))
        depth = 1;
    SearchNode node = {.window = window,
                       .depth = larger(depth, 0),
                       .on_line = window.beta - window.alpha > 1,
                       .cut = cut,
                       .best = -SCORE_INFINITE};
    return search_open_position(searcher, &node);
}

#include "plugins/ai/master/search/root.h"

#include "engine/rules/random.h"
#include "engine/tactics/defences.h"
#include "plugins/ai/master/search/moves.h"
#include "plugins/ai/master/search/search.h"

#include <glib.h>
#include <string.h>

enum {
    DEPTH_MAX = 64,
    FIRST_WINDOWED_DEPTH = 4,
    /* Once the game is decided, so many more rounds look for a quicker win or a slower loss. */
    ROUNDS_AFTER_DECISION = 4,
};

typedef struct {
    Searcher *searcher;
    SearchResult *result;
    int count;
    Move *moves; /* the best so far first */
} Root;

static void list_moves(Root *root)
{
    const Position *position = &root->searcher->position;
    int opponent = position->side ^ 1;
    bool faces_four = position_faces_four(position);
    if (faces_four) {
        Cell blocks[FOUR_DEFENCES_MAX];
        for (int count = defences_to_four(position, blocks); root->count < count; root->count++)
            root->moves[root->count] = (Move){blocks[root->count], 0};
    } else {
        Moves moves;
        moves_list(&moves, root->searcher);
        while (moves_next(&moves, &root->moves[root->count]))
            root->count++;
    }
    if (root->count > 0)
        return;
    /* All is lost, but a block may yet be answered badly. */
    Makes threat = faces_four ? MAKES_FIVE : MAKES_OPEN_FOUR;
    Cell wanted = position_count(position, opponent, threat)
                      ? position_find(position, opponent, threat)
                      : cell_at((Point){position->size / 2, position->size / 2});
    root->moves[root->count++] = (Move){position_legal_move(position, wanted), 0};
}

static int noise_for(const Task *task, Cell move)
{
    Random random = {task->seed * GRID_CELLS + move};
    return task->noise ? random_below(&random, task->noise) : 0;
}

static int with_bonus(int score, int bonus)
{
    return score_is_decided(score) ? score : score + bonus;
}

/* The move's line is the searcher's first. */
static void adopt(Root *root, int index, int score)
{
    Move move = root->moves[index];
    memmove(root->moves + 1, root->moves, (size_t)index * sizeof move);
    root->moves[0] =
        (Move){move.cell, smaller(move.surprise, root->searcher->tuning.former_best_surprise)};

    const Variation *line = &root->searcher->lines[0];
    SearchResult *result = root->result;
    result->score = score;
    result->length = smaller(line->length, RESULT_LINE_MAX);
    for (int i = 0; i < result->length; i++)
        result->line[i] = cell_point(line->moves[i]);
}

static void adopt_win(Root *root, int score)
{
    for (int i = 0; i < root->count && score > root->result->score; i++)
        if (root->moves[i].cell == root->searcher->lines[0].moves[0])
            adopt(root, i, score);
}

/* A short search may not find again the win that an earlier move began. */
static void recall_win(Root *root)
{
    Searcher *searcher = root->searcher;
    int stones = searcher_find_fours(searcher);
    if (stones) {
        searcher_follow_fours(searcher);
        adopt_win(root, score_win_in(stones));
    }
    TableEntry known;
    if (table_find(&searcher->shared->table, searcher->position.hash, 0, &known) &&
        proves_win(known.bound, known.score)) {
        searcher->lines[0] = (Variation){1, {known.move}};
        adopt_win(root, known.score);
    }
}

static int try_moves(Root *root, Bounds window, int depth)
{
    Searcher *searcher = root->searcher;
    int best = -SCORE_INFINITE;
    /* A proved win gives way only to one that is as quick. */
    int proved = score_is_win(root->result->score) ? root->result->score : -SCORE_INFINITE;
    window.alpha = larger(window.alpha, proved - 1);
    for (int i = 0; i < root->count && best < window.beta; i++) {
        Move move = root->moves[i];
        int noise = noise_for(searcher->shared->task, move.cell);
        int reduction =
            i ? move_reduction(searcher, move, depth, i) - root->searcher->tuning.spare_at_root : 0;
        Bounds plain = {with_bonus(window.alpha, -noise), with_bonus(window.beta, -noise)};
        int score = search_move(searcher, move.cell, plain, depth - PLY, reduction, i == 0, false);
        if (searcher->stopped)
            break;
        best = larger(best, with_bonus(score, noise));
        if (best > window.alpha) {
            window.alpha = best;
            searcher_extend_line(searcher, move.cell);
            adopt(root, i, score);
        }
    }
    return larger(best, proved);
}

/* Starts with a narrow window around the last score, and widens it until the new one fits. */
static int search_to_depth(Root *root, int depth, int expected)
{
    Bounds window = {-SCORE_INFINITE, SCORE_INFINITE};
    int width = root->searcher->tuning.window;
    if (depth >= FIRST_WINDOWED_DEPTH && !score_is_decided(expected))
        window = (Bounds){expected - width, expected + width};
    for (;; width *= 2) {
        int score = try_moves(root, window, depth * PLY);
        if (root->searcher->stopped || (score > window.alpha && score < window.beta))
            return score;
        if (score <= window.alpha)
            window.alpha = score - width < -SCORE_MAX ? -SCORE_INFINITE : score - width;
        else
            window.beta = score + width > SCORE_MAX ? SCORE_INFINITE : score + width;
    }
}

static void report(Searcher *searcher, SearchResult *lines, int count)
{
    Shared *shared = searcher->shared;
    searcher_check_limits(searcher);
    lines[0].nodes = atomic_load(&shared->nodes);
    if (searcher->leads && shared->task->report)
        shared->task->report(shared->task->context, lines, count);
}

/* In percent of the usual time: less the longer the best move has stood, more if its score falls.
 */
static int64_t time_deserved(int rounds_standing, int fall)
{
    return larger(150 - 15 * rounds_standing, 45) * (100 + smaller(larger(fall, 0), 100)) / 100;
}

static void deepen(Root *root)
{
    const Task *task = root->searcher->shared->task;
    int last_depth = task->depth ? task->depth : DEPTH_MAX;
    int64_t start = g_get_monotonic_time();
    recall_win(root);
    int score = score_is_win(root->result->score) ? root->result->score : 0;
    int rounds_decided = 0;
    int rounds_standing = 0;
    for (int depth = 1; depth <= last_depth && rounds_decided <= ROUNDS_AFTER_DECISION; depth++) {
        int earlier = score;
        Cell favourite = root->moves[0].cell;
        score = search_to_depth(root, depth, earlier);
        if (root->searcher->stopped)
            return;
        root->result->depth = depth;
        report(root->searcher, root->result, 1);
        rounds_decided = score_is_decided(score) && score == earlier ? rounds_decided + 1 : 0;
        rounds_standing = root->moves[0].cell == favourite ? rounds_standing + 1 : 0;
        if (task->usual_us && root->searcher->leads &&
            (g_get_monotonic_time() - start) * 100 >
                task->usual_us * time_deserved(rounds_standing, earlier - score))
            return;
    }
}

/* What the last depth found for the move, if it was among its best. */
static SearchResult earlier_line(const SearchResult *lines, int count, Cell move)
{
    for (int i = 0; i < count; i++)
        if (cell_at(lines[i].line[0]) == move)
            return lines[i];
    return (SearchResult){.score = smaller(lines[count - 1].score, SCORE_MAX),
                          .length = 1,
                          .line = {cell_point(move)}};
}

/* A later line may turn out better than an earlier one. */
static void sort_last_line(Root *root, SearchResult *lines, int last)
{
    for (int i = last; i > 0 && lines[i].score > lines[i - 1].score; i--) {
        SearchResult line = lines[i];
        lines[i] = lines[i - 1];
        lines[i - 1] = line;
        Move move = root->moves[i];
        root->moves[i] = root->moves[i - 1];
        root->moves[i - 1] = move;
    }
}

/* Multi-PV: at each depth, every line is the best of the moves that the lines before it left. */
static void deepen_lines(Root *root, int count)
{
    SearchResult earlier[LINES_MAX], lines[LINES_MAX];
    recall_win(root);
    earlier[0] = *root->result;
    int rounds_decided = 0;
    for (int depth = 1; depth <= DEPTH_MAX && rounds_decided <= ROUNDS_AFTER_DECISION; depth++) {
        bool decided = true;
        for (int i = 0; i < count; i++) {
            Root rest = {root->searcher, &lines[i], root->count - i, root->moves + i};
            lines[i] = earlier_line(earlier, depth == 1 ? 1 : count, rest.moves[0].cell);
            int expected = lines[i].score;
            search_to_depth(&rest, depth, expected);
            if (root->searcher->stopped)
                return;
            lines[i].depth = depth;
            decided &= score_is_decided(expected) && lines[i].score == expected;
            sort_last_line(root, lines, i);
        }
        memcpy(earlier, lines, (size_t)count * sizeof *lines);
        *root->result = lines[0];
        report(root->searcher, lines, count);
        rounds_decided = decided ? rounds_decided + 1 : 0;
    }
}

void root_search(Searcher *searcher, SearchResult *result)
{
    Move moves[BOARD_MAX_POINTS];
    Root root = {.searcher = searcher, .result = result, .moves = moves};
    Cell move = NO_CELL;
    int stones = search_quick_win(&searcher->position, &move);
    if (stones) {
        *result = (SearchResult){score_win_in(stones), 1, 0, 1, {cell_point(move)}};
        return;
    }
    list_moves(&root);
    *result = (SearchResult){.score = evaluator_score(&searcher->evaluator, &searcher->position),
                             .length = 1,
                             .line = {cell_point(root.moves[0].cell)}};
    int lines = smaller(smaller(searcher->shared->task->lines, LINES_MAX), root.count);
    if (lines > 1)
        deepen_lines(&root, lines);
    else if (root.count > 1 || searcher->shared->task->thorough)
        deepen(&root);
    searcher_check_limits(searcher);
}

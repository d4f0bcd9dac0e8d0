#include "plugins/ai/master/network/evaluator.h"

#include <string.h>

_Static_assert(BOARD_MAX_POINTS *INT8_MAX <= UINT16_MAX, "the sums must fit");

static void add_anchors(Evaluator *evaluator, const Position *position, Cell stone)
{
    const WindowTable *table = &evaluator->network->window_table;
    int side = position->stones[stone] - 1;
    int count = evaluator->top->anchor_counts[side];
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        evaluator->anchors[side][count] = (Anchor)(stone * DIRECTION_COUNT + direction);
        count += window_group(table, side, direction,
                              position->patterns[stone][direction])[WINDOW_GROUP - 1] > 0;
    }
    evaluator->top->anchor_counts[side] = count;
}

void evaluator_reset(Evaluator *evaluator, const Network *network, const Kernels *kernels,
                     const Position *position)
{
    Points *points = &evaluator->points;
    evaluator->network = network;
    evaluator->kernels = kernels;
    evaluator->top = evaluator->frames;
    *evaluator->top = (Accumulator){.placed = position->placed};
    evaluator->activations.hash = ~position->hash;
    points->features[NO_CELL] = (Features){0};
    for (int y = 0; y < position->size; y++) {
        Cell cells[BOARD_MAX_SIZE + 1];
        Cell first = cell_at((Point){0, y});
        int count = 0;
        memset(&points->features[first], 0, (size_t)position->size * sizeof(Features));
        memset(&points->messages[first], 0, (size_t)position->size * sizeof(Messages));
        for (Cell cell = first; cell < first + position->size; cell++) {
            if (position_is_free(position, cell))
                cells[count++] = cell;
            else
                add_anchors(evaluator, position, cell);
        }
        cells[count++] = NO_CELL;
        kernels->refresh(network, position, cells, count, points, evaluator->saved,
                         &evaluator->top->sums);
    }
}

static void absorb_move(Evaluator *evaluator, const Position *position, Cell move)
{
    Accumulator *frame = evaluator->top;
    Cell *cells = &evaluator->saved_cells[frame->saved_count];
    size_t count = 0;
#pragma GCC unroll 4
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
#pragma GCC unroll 9
        for (int offset = -REACH; offset <= REACH; offset++) {
            if (offset == 0)
                continue;
            cells[count] = (Cell)(move + offset * cell_step(direction));
            count += (&position->stones[move])[offset * cell_step(direction)] == STONE_NONE;
        }
    }
    cells[count++] = move;
    evaluator->kernels->refresh(evaluator->network, position, cells, (int)count, &evaluator->points,
                                &evaluator->saved[frame->saved_count], &frame->sums);
    frame->saved_count += (int)count;
    add_anchors(evaluator, position, move);
}

void evaluator_catch_up(Evaluator *evaluator, const Position *position)
{
    int absorbed = evaluator->top->placed;
    if (absorbed == position->placed)
        return;
    evaluator->top[1] = evaluator->top[0];
    evaluator->top++;
    evaluator->top->placed = position->placed;
    for (; absorbed < position->placed; absorbed++)
        absorb_move(evaluator, position, position->history[absorbed].cell);
}

static const Layers *activate(Evaluator *evaluator, const Position *position)
{
    const Layers *layers = evaluator->network->layers_for[position->side];
    Activations *active = &evaluator->activations;
    evaluator_catch_up(evaluator, position);
    if (active->hash == position->hash)
        return layers;
    active->hash = position->hash;
    active->starts[0] = 0;
    for (int view = 0; view < 2; view++) {
        int side = view ^ position->side;
        active->starts[view + 1] =
            active->starts[view] +
            evaluator->kernels->list(&evaluator->network->window_table, side,
                                     evaluator->anchors[side], evaluator->top->anchor_counts[side],
                                     position->patterns, active->windows + active->starts[view]);
    }
    alignas(CACHE_LINE) int16_t inputs[INPUTS];
    for (int view = 0; view < 2; view++) {
        int side = view ^ position->side;
        int start = active->starts[view];
        const uint16_t *sums = evaluator->top->sums.values + side * CHANNELS;
        for (int c = 0; c < CHANNELS; c++)
            inputs[view * CHANNELS + c] = (int16_t)(sums[c] < INT16_MAX ? sums[c] : INT16_MAX);
        evaluator->kernels->pool(layers->windows[view], &evaluator->points, side,
                                 active->windows + start, active->starts[view + 1] - start,
                                 active->features + start,
                                 inputs + FEATURES + view * WINDOW_CHANNELS);
    }
    evaluator->kernels->hidden(layers, inputs, active->hidden);
    return layers;
}

int evaluator_score(Evaluator *evaluator, const Position *position)
{
    const Layers *layers = activate(evaluator, position);
    uint32_t sum = (uint32_t)layers->score_bias;
    for (int h = 0; h < 2 * HIDDEN; h++)
        sum += (uint32_t)(evaluator->activations.hidden[h] * layers->score[h]);
    int score = (int32_t)sum / DENSE_ONE * SCORE_ONE / HIDDEN_ONE;
    return score > SCORE_MAX ? SCORE_MAX : score < -SCORE_MAX ? -SCORE_MAX : score;
}

/* Sets `totals` for the board's cells. */
static void count_votes(const Evaluator *evaluator, const int16_t policy[2 * WINDOW_CHANNELS],
                        int size, uint32_t totals[GRID_CELLS])
{
    const Activations *active = &evaluator->activations;
    uint32_t votes[WINDOWS_MAX];
    memset(&totals[cell_at((Point){0, 0})], 0, (size_t)size * GRID_WIDTH * sizeof *totals);
    for (int view = 0; view < 2; view++) {
        int start = active->starts[view];
        int count = active->starts[view + 1] - start;
        evaluator->kernels->votes(policy + view * WINDOW_CHANNELS, active->features + start, count,
                                  votes);
        for (int w = 0; w < count; w++)
            for (size_t i = 0; i < WIN_LENGTH; i++)
                totals[window_cell(active->windows[start + w], i)] += votes[w];
    }
}

void evaluator_logits(Evaluator *evaluator, const Position *position, const Cell recent[2],
                      const Cell *moves, int count, int32_t *logits)
{
    alignas(CACHE_LINE) int16_t policy[INPUTS];
    uint32_t votes[GRID_CELLS];
    evaluator->kernels->policy(activate(evaluator, position), evaluator->activations.hidden,
                               policy);
    count_votes(evaluator, policy + FEATURES, position->size, votes);
    evaluator->kernels->logits(policy, position->side, &evaluator->points, moves, count, logits);
    /* A missing move counts as one before the grid, far from every point. */
    const int16_t *nearness[2];
    for (int age = 0; age < 2; age++)
        nearness[age] = evaluator->network->nearness[position->side][age] +
                        (recent[age] == NO_CELL ? GRID_CELLS + REACH : GRID_CELLS - recent[age]);
    for (int i = 0; i < count; i++)
        logits[i] += ((int32_t)votes[moves[i]] >> VOTE_SHIFT) + nearness[0][moves[i]] +
                     nearness[1][moves[i]];
}

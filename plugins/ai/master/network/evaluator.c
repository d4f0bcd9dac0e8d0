#include "plugins/ai/master/network/evaluator.h"

#include <string.h>

_Static_assert(BOARD_MAX_POINTS *INT8_MAX <= UINT16_MAX, "the sums must fit");

void evaluator_reset(Evaluator *evaluator, const Network *network, const Kernels *kernels,
                     const Position *position)
{
    evaluator->network = network;
    evaluator->kernels = kernels;
    evaluator->top = evaluator->frames;
    *evaluator->top = (Accumulator){.placed = position->placed};
    evaluator->board[NO_CELL] = (Features){0};
    for (int y = 0; y < position->size; y++) {
        Cell cells[BOARD_MAX_SIZE];
        Cell first = cell_at((Point){0, y});
        int count = 0;
        memset(&evaluator->board[first], 0, (size_t)position->size * sizeof(Features));
        for (Cell cell = first; cell < first + position->size; cell++)
            if (position_is_free(position, cell))
                cells[count++] = cell;
        kernels->refresh(network, position, cells, count, NO_CELL, evaluator->board,
                         evaluator->saved, &evaluator->top->sums);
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
    evaluator->kernels->refresh(evaluator->network, position, cells, (int)count, move,
                                evaluator->board, &evaluator->saved[frame->saved_count],
                                &frame->sums);
    frame->saved_count += (int)count;
}

static void catch_up(Evaluator *evaluator, const Position *position)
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

static const Layers *hidden_layer(Evaluator *evaluator, const Position *position,
                                  int16_t hidden[HIDDEN])
{
    const Layers *layers = &evaluator->network->layers[position->side];
    catch_up(evaluator, position);
    evaluator->kernels->hidden(layers, &evaluator->top->sums, position->side, hidden);
    return layers;
}

int evaluator_score(Evaluator *evaluator, const Position *position)
{
    int16_t hidden[HIDDEN];
    const Layers *layers = hidden_layer(evaluator, position, hidden);
    uint32_t sum = (uint32_t)layers->score_bias;
    for (int h = 0; h < HIDDEN; h++)
        sum += (uint32_t)(hidden[h] * layers->score[h]);
    int score = (int32_t)sum / DENSE_ONE * SCORE_ONE / HIDDEN_ONE;
    return score > SCORE_MAX ? SCORE_MAX : score < -SCORE_MAX ? -SCORE_MAX : score;
}

void evaluator_logits(Evaluator *evaluator, const Position *position, const Cell recent[2],
                      const Cell *moves, int count, int32_t *logits)
{
    int16_t hidden[HIDDEN];
    const Layers *layers = hidden_layer(evaluator, position, hidden);
    evaluator->kernels->logits(layers, hidden, position->side, evaluator->board, moves, count,
                               logits);
    /* A missing move counts as one before the grid, far from every point. */
    const int16_t *nearness[2];
    for (int age = 0; age < 2; age++)
        nearness[age] = evaluator->network->nearness[position->side][age] +
                        (recent[age] == NO_CELL ? GRID_CELLS + REACH : GRID_CELLS - recent[age]);
    for (int i = 0; i < count; i++)
        logits[i] += nearness[0][moves[i]] + nearness[1][moves[i]];
}

#include "plugins/ai/master/network/evaluator.h"

#include <string.h>

/* Gives the next `count` slots, whose points are filled in, their features. */
static void refresh(Evaluator *evaluator, const Position *position, int count, int removed_slot)
{
    Accumulator *frame = evaluator->top;
    Refresh *points = &evaluator->replaced[frame->slots_used];
    for (int i = 0; i < count; i++) {
        points[i].old_slot = evaluator->slot_of[points[i].cell];
        evaluator->slot_of[points[i].cell] = (uint16_t)(frame->slots_used + i);
    }
    evaluator->kernels->refresh(evaluator->network, position, points, count, evaluator->slots,
                                &evaluator->slots[removed_slot],
                                &evaluator->slots[frame->slots_used], frame->sums);
    frame->slots_used += count;
}

void evaluator_reset(Evaluator *evaluator, const Network *network, const Kernels *kernels,
                     const Position *position)
{
    evaluator->network = network;
    evaluator->kernels = kernels;
    evaluator->top = evaluator->frames;
    *evaluator->top = (Accumulator){.placed = position->placed, .slots_used = 1};
    evaluator->slots[0] = (Features){0};
    memset(evaluator->slot_of, 0, sizeof evaluator->slot_of);
    for (int y = 0; y < position->size; y++) {
        Refresh *points = &evaluator->replaced[evaluator->top->slots_used];
        int count = 0;
        for (int x = 0; x < position->size; x++)
            if (position_is_free(position, cell_at((Point){x, y})))
                points[count++].cell = cell_at((Point){x, y});
        refresh(evaluator, position, count, 0);
    }
}

static void absorb_move(Evaluator *evaluator, const Position *position, Cell move)
{
    Refresh *points = &evaluator->replaced[evaluator->top->slots_used];
    int count = 0;
#pragma GCC unroll 4
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
#pragma GCC unroll 9
        for (int offset = -REACH; offset <= REACH; offset++) {
            if (offset == 0)
                continue;
            Cell cell = (Cell)(move + offset * cell_step(direction));
            points[count].cell = cell;
            count += position_is_free(position, cell);
        }
    }
    refresh(evaluator, position, count, evaluator->slot_of[move]);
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

void evaluator_rewind(Evaluator *evaluator, const Position *position)
{
    if (evaluator->top->placed <= position->placed)
        return;
    int used = evaluator->top->slots_used;
    evaluator->top--;
    for (int slot = used - 1; slot >= evaluator->top->slots_used; slot--)
        evaluator->slot_of[evaluator->replaced[slot].cell] = evaluator->replaced[slot].old_slot;
}

static void hidden_layer(Evaluator *evaluator, const Position *position, int16_t hidden[HIDDEN])
{
    catch_up(evaluator, position);
    evaluator->kernels->hidden(&evaluator->network->weights, evaluator->top->sums, position->side,
                               hidden);
}

int evaluator_score(Evaluator *evaluator, const Position *position)
{
    const Weights *weights = &evaluator->network->weights;
    int16_t hidden[HIDDEN];
    hidden_layer(evaluator, position, hidden);
    uint32_t sum = (uint32_t)weights->score_bias;
    for (int h = 0; h < HIDDEN; h++)
        sum += (uint32_t)(hidden[h] * weights->score[h]);
    int score = (int32_t)sum / DENSE_ONE * SCORE_ONE / HIDDEN_ONE;
    return score > SCORE_MAX ? SCORE_MAX : score < -SCORE_MAX ? -SCORE_MAX : score;
}

void evaluator_logits(Evaluator *evaluator, const Position *position, const Cell recent[2],
                      const Cell *moves, int count, int32_t *logits)
{
    const Network *network = evaluator->network;
    int16_t hidden[HIDDEN];
    uint16_t slots[BOARD_MAX_POINTS];
    hidden_layer(evaluator, position, hidden);
    for (int i = 0; i < count; i++)
        slots[i] = evaluator->slot_of[moves[i]];
    evaluator->kernels->logits(&network->weights, hidden, position->side, evaluator->slots, slots,
                               count, logits);
    for (int age = 0; age < 2; age++) {
        if (recent[age] == NO_CELL)
            continue;
        const int16_t *nearness = &network->nearness[age][GRID_CELLS - recent[age]];
        for (int i = 0; i < count; i++)
            logits[i] += nearness[moves[i]];
    }
}

#include "plugins/ai/master/network/kernels.h"

/* Sums wrap and results saturate just as in the vector instructions. */

static int16_t saturate(int32_t value)
{
    return (int16_t)(value > INT16_MAX ? INT16_MAX : value < INT16_MIN ? INT16_MIN : value);
}

static int8_t add_bytes(int a, int b)
{
    return (int8_t)(a + b > INT8_MAX ? INT8_MAX : a + b < INT8_MIN ? INT8_MIN : a + b);
}

static void refresh(const Network *network, const Position *position, const Cell *cells, int count,
                    Cell taken, Features *board, Features *saved, Sums *sums)
{
    int16_t change[FEATURES] = {0};
    for (int i = 0; i < count; i++) {
        const int8_t *rows[DIRECTION_COUNT];
        for (int d = 0; d < DIRECTION_COUNT; d++)
            rows[d] = network->rows[table_of(d)][position->patterns[cells[i]][d]];
        Features fresh, old = board[cells[i]];
        for (int f = 0; f < FEATURES; f++) {
            int8_t sum =
                add_bytes(add_bytes(rows[0][f], rows[1][f]), add_bytes(rows[2][f], rows[3][f]));
            fresh.values[f] = (int8_t)(sum > 0 ? sum : 0);
            change[f] = (int16_t)(change[f] + fresh.values[f] - old.values[f]);
        }
        saved[i] = old;
        board[cells[i]] = fresh;
    }
    for (int f = 0; f < FEATURES; f++)
        sums->views[f % 2][f / 2] += (uint16_t)(change[f] - board[taken].values[f]);
}

static void restore(const Cell *cells, int count, const Features *saved, Features *board)
{
    for (int i = count - 1; i >= 0; i--)
        board[cells[i]] = saved[i];
}

static inline void dense(const int16_t *inputs, int input_count, const int16_t *weights,
                         const int32_t *bias, int16_t *outputs, int output_count)
{
    uint32_t sums[FEATURES];
    for (int out = 0; out < output_count; out++)
        sums[out] = (uint32_t)bias[out];
    for (int in = 0; in < input_count; in += 2, weights += 2 * output_count)
        for (int out = 0; out < output_count; out++)
            sums[out] += (uint32_t)(inputs[in] * weights[2 * out]) +
                         (uint32_t)(inputs[in + 1] * weights[2 * out + 1]);
    for (int out = 0; out < output_count; out++)
        outputs[out] = saturate((int32_t)sums[out] >> DENSE_SHIFT);
}

static void hidden_layer(const Layers *layers, const Sums *sums, int side, int16_t hidden[HIDDEN])
{
    int16_t inputs[FEATURES];
    for (int view = 0; view < 2; view++)
        for (int c = 0; c < CHANNELS; c++)
            inputs[view * CHANNELS + c] = saturate(sums->views[view ^ side][c]);
    dense(inputs, FEATURES, layers->hidden, layers->hidden_bias, hidden, HIDDEN);
    for (int h = 0; h < HIDDEN; h++)
        hidden[h] = (int16_t)(hidden[h] > 0 ? hidden[h] : 0);
}

static void point_logits(const Layers *layers, const int16_t hidden[HIDDEN], int side,
                         const Features *board, const Cell *cells, int count, int32_t *logits)
{
    int16_t own_first[FEATURES];
    int16_t policy[FEATURES];
    dense(hidden, HIDDEN, layers->policy, layers->policy_bias, own_first, FEATURES);
    for (int f = 0; f < FEATURES; f++)
        policy[f] = own_first[(f % 2 ^ side) * CHANNELS + f / 2];
    for (int i = 0; i < count; i++) {
        int32_t sum = 0;
        for (int f = 0; f < FEATURES; f++)
            sum += board[cells[i]].values[f] * policy[f];
        logits[i] = sum >> LOGIT_SHIFT;
    }
}

const Kernels *kernels_portable(void)
{
    static const Kernels KERNELS = {refresh, restore, hidden_layer, point_logits};
    return &KERNELS;
}

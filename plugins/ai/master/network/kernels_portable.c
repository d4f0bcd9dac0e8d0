#include "plugins/ai/master/network/kernels.h"

/* Sums wrap and results saturate just as in the vector instructions. */

static int16_t saturate(int32_t value)
{
    return (int16_t)(value > INT16_MAX ? INT16_MAX : value < INT16_MIN ? INT16_MIN : value);
}

static void refresh(const Network *network, const Position *position, const Refresh *points,
                    int count, const Features *slots, const Features *removed, Features *fresh,
                    int32_t sums[FEATURES])
{
    Features change = {0};
    for (int i = 0; i < count; i++) {
        const uint16_t *patterns = position->patterns[points[i].cell];
        Features features = {0};
        for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
            for (int view = 0; view < 2; view++) {
                const int16_t *row =
                    network->weights.rows[network->pattern_rows[patterns[direction]][view]];
                int16_t *values = features.values + view * CHANNELS;
                for (int c = 0; c < CHANNELS; c++)
                    values[c] = (int16_t)(values[c] + row[c]);
            }
        }
        const Features *old = &slots[points[i].old_slot];
        for (int f = 0; f < FEATURES; f++) {
            features.values[f] = (int16_t)(features.values[f] > 0 ? features.values[f] : 0);
            change.values[f] = (int16_t)(change.values[f] + features.values[f] - old->values[f]);
        }
        fresh[i] = features;
    }
    for (int f = 0; f < FEATURES; f++)
        sums[f] += (int16_t)(change.values[f] - removed->values[f]);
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

static void hidden_layer(const Weights *weights, const int32_t sums[FEATURES], int side,
                         int16_t hidden[HIDDEN])
{
    int16_t inputs[FEATURES];
    for (int f = 0; f < FEATURES; f++)
        inputs[f] = saturate(sums[f ^ (side * CHANNELS)]);
    dense(inputs, FEATURES, weights->hidden, weights->hidden_bias, hidden, HIDDEN);
    for (int h = 0; h < HIDDEN; h++)
        hidden[h] = (int16_t)(hidden[h] > 0 ? hidden[h] : 0);
}

static void point_logits(const Weights *weights, const int16_t hidden[HIDDEN], int side,
                         const Features *slots, const uint16_t *cell_slots, int count,
                         int32_t *logits)
{
    int16_t own_first[FEATURES];
    int16_t policy[FEATURES];
    dense(hidden, HIDDEN, weights->policy, weights->policy_bias, own_first, FEATURES);
    for (int f = 0; f < FEATURES; f++)
        policy[f] = own_first[f ^ (side * CHANNELS)];
    for (int i = 0; i < count; i++) {
        uint32_t sum = 0;
        for (int f = 0; f < FEATURES; f++)
            sum += (uint32_t)(slots[cell_slots[i]].values[f] * policy[f]);
        logits[i] = (int32_t)sum >> LOGIT_SHIFT;
    }
}

const Kernels *kernels_portable(void)
{
    static const Kernels KERNELS = {refresh, hidden_layer, point_logits};
    return &KERNELS;
}

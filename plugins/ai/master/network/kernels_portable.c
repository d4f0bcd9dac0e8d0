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

static Messages mix_features(const Mix mix, const Features *features)
{
    Messages messages;
    for (int side = 0; side < 2; side++) {
        int32_t sums[WINDOW_CHANNELS * MIX_GROUP] = {0};
        for (int group = 0; group < CHANNELS / MIX_GROUP; group++) {
            const int8_t *values = features->values + side * CHANNELS + group * MIX_GROUP;
            for (int out = 0; out < WINDOW_CHANNELS; out++)
                for (int in = 0; in < MIX_GROUP; in++)
                    sums[out * MIX_GROUP + in] += values[in] * mix[group][out][in];
        }
        for (int out = 0; out < WINDOW_CHANNELS; out++) {
            const int32_t *parts = sums + out * MIX_GROUP;
            messages.sides[side][out] = (int16_t)(parts[0] + parts[1] + parts[2] + parts[3]);
        }
    }
    return messages;
}

static Features features_of(const Network *network, const uint16_t patterns[DIRECTION_COUNT])
{
    const int8_t *rows[DIRECTION_COUNT];
    Features features;
    for (int d = 0; d < DIRECTION_COUNT; d++)
        rows[d] = network->rows[table_of(d)][patterns[d]];
    for (int f = 0; f < FEATURES; f++) {
        int8_t sum =
            add_bytes(add_bytes(rows[0][f], rows[1][f]), add_bytes(rows[2][f], rows[3][f]));
        features.values[f] = (int8_t)(sum > 0 ? sum : 0);
    }
    return features;
}

static void refresh(const Network *network, const Position *position, const Cell *cells, int count,
                    Points *points, SavedPoint *saved, Sums *sums)
{
    for (int i = 0; i < count; i++) {
        Cell cell = cells[i];
        Features fresh =
            i + 1 < count ? features_of(network, position->patterns[cell]) : (Features){0};
        saved[i] = (SavedPoint){points->features[cell], points->messages[cell]};
        for (int f = 0; f < FEATURES; f++)
            sums->values[f] += (uint16_t)(fresh.values[f] - saved[i].features.values[f]);
        points->features[cell] = fresh;
        points->messages[cell] = mix_features(network->mix, &fresh);
    }
}

static void restore(const Cell *cells, int count, const SavedPoint *saved, Points *points)
{
    for (int i = count - 1; i >= 0; i--) {
        points->features[cells[i]] = saved[i].features;
        points->messages[cells[i]] = saved[i].messages;
    }
}

static void pool(const WindowUnits units[WINDOW_KINDS], const Points *points, int side,
                 const Window *windows, int count, WindowFeatures *features,
                 int16_t sums[WINDOW_CHANNELS])
{
    int32_t totals[WINDOW_CHANNELS] = {0};
    for (int w = 0; w < count; w++) {
        const WindowUnits *unit = &units[window_kind(windows[w])];
        int16_t sum[WINDOW_CHANNELS] = {0};
        for (size_t i = 0; i < WIN_LENGTH; i++) {
            const int16_t *message = points->messages[window_cell(windows[w], i)].sides[side];
            for (int c = 0; c < WINDOW_CHANNELS; c++)
                sum[c] = saturate(sum[c] + message[c]);
        }
        for (int c = 0; c < WINDOW_CHANNELS; c++) {
            int16_t value =
                saturate((int16_t)((sum[c] * unit->gain[c] + (1 << 14)) >> 15) + unit->bias[c]);
            features[w].values[c] = (int16_t)(value > 0 ? value : 0);
            totals[c] += features[w].values[c];
        }
    }
    for (int c = 0; c < WINDOW_CHANNELS; c++)
        sums[c] = saturate(totals[c]);
}

static inline void dense(const int16_t *inputs, int count, const int16_t *weights,
                         const int32_t bias[HIDDEN], int16_t least, int16_t outputs[HIDDEN])
{
    uint32_t sums[HIDDEN];
    for (int out = 0; out < HIDDEN; out++)
        sums[out] = (uint32_t)bias[out];
    for (int in = 0; in < count; in += 2, weights += 2 * HIDDEN)
        for (int out = 0; out < HIDDEN; out++)
            sums[out] += (uint32_t)(inputs[in] * weights[2 * out]) +
                         (uint32_t)(inputs[in + 1] * weights[2 * out + 1]);
    for (int out = 0; out < HIDDEN; out++) {
        int32_t sum = (int32_t)sums[out] >> DENSE_SHIFT;
        outputs[out] = saturate(sum > least ? sum : least);
    }
}

static void hidden_layers(const Layers *layers, const int16_t inputs[INPUTS],
                          int16_t hidden[2 * HIDDEN])
{
    dense(inputs, INPUTS, layers->hidden, layers->hidden_bias, 0, hidden);
    dense(hidden, HIDDEN, layers->second, layers->second_bias, 0, hidden + HIDDEN);
}

static void policy_layer(const Layers *layers, const int16_t hidden[HIDDEN], int16_t policy[INPUTS])
{
    for (int out = 0; out < INPUTS; out += HIDDEN)
        dense(hidden, HIDDEN, layers->policy + out * HIDDEN, layers->policy_bias + out, INT16_MIN,
              policy + out);
}

static void window_votes(const int16_t policy[WINDOW_CHANNELS], const WindowFeatures *features,
                         int count, uint32_t *votes)
{
    for (int w = 0; w < count; w++) {
        uint32_t sum = 0;
        for (int c = 0; c < WINDOW_CHANNELS; c++)
            sum += (uint32_t)(features[w].values[c] * policy[c]);
        votes[w] = sum;
    }
}

static void point_logits(const int16_t policy[FEATURES], int side, const Points *points,
                         const Cell *cells, int count, int32_t *logits)
{
    for (int i = 0; i < count; i++) {
        const int8_t *values = points->features[cells[i]].values;
        int32_t sum = 0;
        for (int view = 0; view < 2; view++)
            for (int c = 0; c < CHANNELS; c++)
                sum += values[(view ^ side) * CHANNELS + c] * policy[view * CHANNELS + c];
        logits[i] = sum >> LOGIT_SHIFT;
    }
}

const Kernels *kernels_portable(void)
{
    static const Kernels KERNELS = {refresh,       restore,      windows_list, pool,
                                    hidden_layers, policy_layer, window_votes, point_logits};
    return &KERNELS;
}

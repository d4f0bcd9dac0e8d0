#include "plugins/ai/master/train/quantise.h"

#include <string.h>

/* Copies a number from a model to weights, or back. `one` is the integer that stands for 1. */
static void convert(float *real, int16_t *whole, int one, bool quantises)
{
    if (quantises)
        *whole = (int16_t)lrintf(fminf(fmaxf(*real * (float)one, INT16_MIN), INT16_MAX));
    else
        *real = (float)*whole / (float)one;
}

/* The added half makes the layer's shift round to the nearest. */
static void convert_bias(float *real, int32_t *whole, bool quantises)
{
    const int32_t half = DENSE_ONE / 2;
    if (quantises)
        *whole = (int32_t)lrintf(*real * HIDDEN_ONE * DENSE_ONE) + half;
    else
        *real = ((float)*whole - (float)half) / (HIDDEN_ONE * DENSE_ONE);
}

static int dense_index(int input, int input_count, int output)
{
    return ((output / HIDDEN * input_count / 2 + input / 2) * HIDDEN + output % HIDDEN) * 2 +
           input % 2;
}

static void convert_windows(Head *head, Layers *layers, bool quantises)
{
    for (int view = 0; view < 2; view++) {
        for (int kind = 0; kind < WINDOW_KINDS; kind++) {
            WindowUnits *units = &layers->windows[view][kind];
            for (int c = 0; c < WINDOW_CHANNELS; c++) {
                convert(&head->window_gain[view][kind][c], &units->gain[c], GAIN_ONE, quantises);
                convert(&head->window_bias[view][kind][c], &units->bias[c], WINDOW_ONE, quantises);
            }
        }
    }
}

static void convert_head(Head *head, Layers *layers, bool quantises)
{
    convert_windows(head, layers, quantises);
    for (int h = 0; h < HIDDEN; h++) {
        for (int in = 0; in < INPUTS; in++) {
            int input_one = SUM_DIVISOR * (in < FEATURES ? FEATURE_ONE : WINDOW_ONE);
            convert(&head->hidden[h][in], &layers->hidden[dense_index(in, INPUTS, h)],
                    DENSE_ONE * HIDDEN_ONE / input_one, quantises);
            convert(&head->policy[h][in], &layers->policy[dense_index(h, HIDDEN, in)], DENSE_ONE,
                    quantises);
        }
        for (int out = 0; out < HIDDEN; out++)
            convert(&head->second[h][out], &layers->second[dense_index(h, HIDDEN, out)], DENSE_ONE,
                    quantises);
        convert_bias(&head->hidden_bias[h], &layers->hidden_bias[h], quantises);
        convert_bias(&head->second_bias[h], &layers->second_bias[h], quantises);
    }
    for (int h = 0; h < 2 * HIDDEN; h++)
        convert(&head->score[h], &layers->score[h], DENSE_ONE, quantises);
    for (int in = 0; in < INPUTS; in++)
        convert_bias(&head->policy_bias[in], &layers->policy_bias[in], quantises);
    for (int age = 0; age < 2; age++)
        for (int kind = 0; kind < NEARNESS_KINDS; kind++)
            convert(&head->nearness[age][kind], &layers->nearness[age][kind], LOGIT_ONE, quantises);
    convert_bias(&head->score_bias, &layers->score_bias, quantises);
}

void model_quantise(const Model *model, Weights *weights)
{
    memset(weights, 0, sizeof *weights);
    for (int row = 0; row < TABLES * ROW_COUNT; row++)
        for (int c = 0; c < CHANNELS; c++)
            weights->rows[row / ROW_COUNT][row % ROW_COUNT][c] =
                (int8_t)nearest_byte(model->rows[row][c], FEATURE_ONE);
    for (int c = 0; c < CHANNELS; c++)
        for (int out = 0; out < WINDOW_CHANNELS; out++)
            weights->mix[c / MIX_GROUP][out][c % MIX_GROUP] =
                (int8_t)nearest_byte(model->mix[c][out], MIX_ONE);
    for (int side = 0; side < 2; side++) {
        Head head = model->heads[side];
        convert_head(&head, &weights->layers[side], true);
    }
}

void model_dequantise(Model *model, const Weights *weights)
{
    for (int row = 0; row < TABLES * ROW_COUNT; row++) {
        const int8_t *stored = weights->rows[row / ROW_COUNT][row % ROW_COUNT];
        for (int c = 0; c < CHANNELS; c++)
            model->rows[row][c] = (float)stored[c] / FEATURE_ONE;
    }
    for (int c = 0; c < CHANNELS; c++) {
        for (int out = 0; out < WINDOW_CHANNELS; out++) {
            int8_t stored = weights->mix[c / MIX_GROUP][out][c % MIX_GROUP];
            model->mix[c][out] = (float)stored / MIX_ONE;
        }
    }
    for (int side = 0; side < 2; side++) {
        Layers layers = weights->layers[side];
        convert_head(&model->heads[side], &layers, false);
    }
}

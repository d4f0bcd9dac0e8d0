#include "plugins/ai/master/train/model.h"

#include <string.h>

static const float FEATURE_MAX = (float)INT8_MAX / FEATURE_ONE;

typedef struct {
    alignas(CACHE_LINE) float features[BOARD_MAX_POINTS][FEATURES];
    float sums[FEATURES];
    float policy[FEATURES];
    float hidden[HIDDEN];
    /* The slopes of the error by the score's logit and by each move's. */
    float move_errors[BOARD_MAX_POINTS];
    float score_error;
} Pass;

static inline float dot(const float *a, const float *b, int count)
{
    float sum = 0;
    for (int i = 0; i < count; i++)
        sum += a[i] * b[i];
    return sum;
}

static inline void add_scaled(float *restrict to, const float *restrict from, float scale,
                              int count)
{
    for (int i = 0; i < count; i++)
        to[i] += from[i] * scale;
}

static void forward(const Model *restrict model, const Example *example, Pass *restrict pass)
{
    const Head *head = &model->heads[example->side];
    float sums[FEATURES] = {0};
    for (int i = 0; i < example->point_count; i++) {
        const uint16_t(*rows)[2] = example->points[i].rows;
        for (int view = 0; view < 2; view++)
            for (int c = 0; c < CHANNELS; c++)
                pass->features[i][view * CHANNELS + c] =
                    fmaxf(0, within_byte(within_byte(model->rows[rows[0][view]][c] +
                                                     model->rows[rows[1][view]][c]) +
                                         within_byte(model->rows[rows[2][view]][c] +
                                                     model->rows[rows[3][view]][c])));
        add_scaled(sums, pass->features[i], 1.0F / SUM_DIVISOR, FEATURES);
    }
    memcpy(pass->sums, sums, sizeof sums);
    memcpy(pass->policy, head->policy_bias, sizeof pass->policy);
    for (int h = 0; h < HIDDEN; h++) {
        pass->hidden[h] =
            fmaxf(0, head->hidden_bias[h] + dot(head->hidden[h], pass->sums, FEATURES));
        add_scaled(pass->policy, head->policy[h], pass->hidden[h], FEATURES);
    }
}

static void judge_score(const Head *head, const Example *example, Pass *pass, Loss *loss)
{
    float logit = head->score_bias + dot(head->score, pass->hidden, HIDDEN);
    float surprise = fmaxf(-logit, 0) + log1pf(expf(-fabsf(logit)));
    pass->score_error = SCORE_EMPHASIS * (expf(-surprise) - example->chance);
    loss->score += surprise + (1 - example->chance) * logit;
    loss->samples++;
}

static void judge_moves(const Head *head, const Example *example, Pass *pass, Loss *loss)
{
    float *values = pass->move_errors;
    memset(values, 0, (size_t)example->point_count * sizeof *values);
    if (example->best < 0)
        return;
    float highest = -1e9F;
    for (int i = 0; i < example->move_count; i++) {
        const uint8_t *nearness = example->points[i].nearness;
        values[i] = dot(pass->features[i], pass->policy, FEATURES) +
                    head->nearness[0][nearness[0]] + head->nearness[1][nearness[1]];
        highest = fmaxf(highest, values[i]);
    }
    float behind = highest - values[example->best];
    float total = 0;
    for (int i = 0; i < example->move_count; i++)
        total += values[i] = expf(values[i] - highest);
    for (int i = 0; i < example->move_count; i++)
        values[i] /= total;
    values[example->best] -= 1;
    loss->move += logf(total) + behind;
    loss->moves++;
}

static void head_backward(const Head *head, const Example *example, const Pass *pass, Head *slope,
                          float sum_errors[FEATURES])
{
    float policy_errors[FEATURES] = {0};
    for (int i = 0; i < example->move_count; i++) {
        add_scaled(policy_errors, pass->features[i], pass->move_errors[i], FEATURES);
        for (int age = 0; age < 2; age++)
            slope->nearness[age][example->points[i].nearness[age]] += pass->move_errors[i];
    }
    add_scaled(slope->policy_bias, policy_errors, 1, FEATURES);
    add_scaled(slope->score, pass->hidden, pass->score_error, HIDDEN);
    slope->score_bias += pass->score_error;
    for (int h = 0; h < HIDDEN; h++) {
        if (pass->hidden[h] <= 0)
            continue;
        float error =
            pass->score_error * head->score[h] + dot(head->policy[h], policy_errors, FEATURES);
        add_scaled(slope->policy[h], policy_errors, pass->hidden[h], FEATURES);
        add_scaled(slope->hidden[h], pass->sums, error, FEATURES);
        slope->hidden_bias[h] += error;
        add_scaled(sum_errors, head->hidden[h], error / SUM_DIVISOR, FEATURES);
    }
}

/* Overwrites the features with their slopes. */
static void backward(const Model *model, const Example *example, Pass *pass, Model *slope)
{
    float sum_errors[FEATURES] = {0};
    head_backward(&model->heads[example->side], example, pass, &slope->heads[example->side],
                  sum_errors);
    /* The blank rows never change, and skipping them with a branch would be slow. */
    int lines[BOARD_MAX_POINTS * DIRECTION_COUNT + 1];
    int count = 0;
    for (int i = 0; i < example->point_count; i++) {
        float move_error = pass->move_errors[i];
        for (int f = 0; f < FEATURES; f++) {
            float feature = pass->features[i][f];
            float error = sum_errors[f] + move_error * pass->policy[f];
            pass->features[i][f] = ((feature > 0) & (feature < FEATURE_MAX)) ? error : 0;
        }
        for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
            lines[count] = i * DIRECTION_COUNT + direction;
            count += example->points[i].rows[direction][0] != table_of(direction) * ROW_COUNT;
        }
    }
    for (int i = 0; i < count; i++) {
        int point = lines[i] / DIRECTION_COUNT;
        const uint16_t *rows = example->points[point].rows[lines[i] % DIRECTION_COUNT];
        for (int view = 0; view < 2; view++)
            add_scaled(slope->rows[rows[view]], pass->features[point] + view * CHANNELS, 1,
                       CHANNELS);
    }
}

void model_study(const Model *model, const Example *example, Model *slope, Loss *loss)
{
    Pass pass;
    forward(model, example, &pass);
    judge_score(&model->heads[example->side], example, &pass, loss);
    judge_moves(&model->heads[example->side], example, &pass, loss);
    if (slope)
        backward(model, example, &pass, slope);
}

void model_add_inputs(const Model *model, const Example *example, float sums[FEATURES])
{
    Pass pass;
    forward(model, example, &pass);
    add_scaled(sums, pass.sums, 1, FEATURES);
}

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

static void convert_head(Head *head, Layers *layers, bool quantises)
{
    const int hidden_one = DENSE_ONE * HIDDEN_ONE / FEATURE_ONE / SUM_DIVISOR;
    for (int h = 0; h < HIDDEN; h++) {
        for (int f = 0; f < FEATURES; f++) {
            convert(&head->hidden[h][f], &layers->hidden[(f / 2 * HIDDEN + h) * 2 + f % 2],
                    hidden_one, quantises);
            convert(&head->policy[h][f], &layers->policy[(h / 2 * FEATURES + f) * 2 + h % 2],
                    DENSE_ONE, quantises);
        }
        convert_bias(&head->hidden_bias[h], &layers->hidden_bias[h], quantises);
        convert(&head->score[h], &layers->score[h], DENSE_ONE, quantises);
    }
    for (int f = 0; f < FEATURES; f++)
        convert_bias(&head->policy_bias[f], &layers->policy_bias[f], quantises);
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
                (int8_t)lrintf(within_byte(model->rows[row][c]) * FEATURE_ONE);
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
    for (int side = 0; side < 2; side++) {
        Layers layers = weights->layers[side];
        convert_head(&model->heads[side], &layers, false);
    }
}

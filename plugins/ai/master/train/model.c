#include "plugins/ai/master/train/model.h"

#include <math.h>
#include <string.h>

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

static void forward(const Model *restrict model, const Sample *sample, Pass *restrict pass)
{
    const Head *head = &model->head;
    memset(pass->sums, 0, sizeof pass->sums);
    for (int i = 0; i < sample->point_count; i++) {
        const uint16_t(*rows)[2] = sample->points[i].rows;
        for (int view = 0; view < 2; view++)
            for (int c = 0; c < CHANNELS; c++)
                pass->features[i][view * CHANNELS + c] =
                    fmaxf(0, model->rows[rows[0][view]][c] + model->rows[rows[1][view]][c] +
                                 model->rows[rows[2][view]][c] + model->rows[rows[3][view]][c]);
        add_scaled(pass->sums, pass->features[i], 1.0F / SUM_DIVISOR, FEATURES);
    }
    memcpy(pass->policy, head->policy_bias, sizeof pass->policy);
    for (int h = 0; h < HIDDEN; h++) {
        pass->hidden[h] =
            fmaxf(0, head->hidden_bias[h] + dot(head->hidden[h], pass->sums, FEATURES));
        add_scaled(pass->policy, head->policy[h], pass->hidden[h], FEATURES);
    }
}

static void judge_score(const Head *head, const Sample *sample, Pass *pass, Loss *loss)
{
    float logit = head->score_bias + dot(head->score, pass->hidden, HIDDEN);
    float surprise = fmaxf(-logit, 0) + log1pf(expf(-fabsf(logit)));
    pass->score_error = SCORE_EMPHASIS * (expf(-surprise) - sample->chance);
    loss->score += surprise + (1 - sample->chance) * logit;
    loss->samples++;
}

static void judge_moves(const Head *head, const Sample *sample, Pass *pass, Loss *loss)
{
    float *values = pass->move_errors;
    memset(values, 0, (size_t)sample->point_count * sizeof *values);
    if (sample->best < 0)
        return;
    float highest = -1e9F;
    for (int i = 0; i < sample->move_count; i++) {
        const uint8_t *nearness = sample->points[i].nearness;
        values[i] = dot(pass->features[i], pass->policy, FEATURES) +
                    head->nearness[0][nearness[0]] + head->nearness[1][nearness[1]];
        highest = fmaxf(highest, values[i]);
    }
    float behind = highest - values[sample->best];
    float total = 0;
    for (int i = 0; i < sample->move_count; i++)
        total += values[i] = expf(values[i] - highest);
    for (int i = 0; i < sample->move_count; i++)
        values[i] /= total;
    values[sample->best] -= 1;
    loss->move += logf(total) + behind;
    loss->moves++;
}

static void head_backward(const Head *head, const Sample *sample, const Pass *pass, Head *slope,
                          float sum_errors[FEATURES])
{
    float policy_errors[FEATURES] = {0};
    for (int i = 0; i < sample->move_count; i++) {
        add_scaled(policy_errors, pass->features[i], pass->move_errors[i], FEATURES);
        for (int age = 0; age < 2; age++)
            slope->nearness[age][sample->points[i].nearness[age]] += pass->move_errors[i];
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

static void backward(const Model *model, const Sample *sample, const Pass *pass, Model *slope)
{
    float sum_errors[FEATURES] = {0};
    head_backward(&model->head, sample, pass, &slope->head, sum_errors);
    for (int i = 0; i < sample->point_count; i++) {
        float errors[FEATURES];
        for (int f = 0; f < FEATURES; f++) {
            float error = sum_errors[f] + pass->move_errors[i] * pass->policy[f];
            errors[f] = pass->features[i][f] > 0 ? error : 0;
        }
        for (int direction = 0; direction < DIRECTION_COUNT; direction++)
            for (int view = 0; view < 2; view++)
                add_scaled(slope->rows[sample->points[i].rows[direction][view]],
                           errors + view * CHANNELS, 1, CHANNELS);
    }
}

void model_study(const Model *model, const Sample *sample, Model *slope, Loss *loss)
{
    Pass pass;
    forward(model, sample, &pass);
    judge_score(&model->head, sample, &pass, loss);
    judge_moves(&model->head, sample, &pass, loss);
    if (slope)
        backward(model, sample, &pass, slope);
}

static int16_t rounded(float value, int one)
{
    return (int16_t)lrintf(fminf(fmaxf(value * (float)one, INT16_MIN), INT16_MAX));
}

static int32_t rounded_bias(float value)
{
    return (int32_t)lrintf(value * HIDDEN_ONE * DENSE_ONE) + DENSE_ONE / 2;
}

void model_quantise(const Model *model, Weights *weights)
{
    const Head *head = &model->head;
    const int hidden_one = DENSE_ONE * HIDDEN_ONE / FEATURE_ONE / SUM_DIVISOR;
    memset(weights, 0, sizeof *weights);
    memcpy(weights->tag, WEIGHTS_TAG, sizeof WEIGHTS_TAG);
    for (int row = 0; row < ROW_COUNT; row++)
        for (int c = 0; c < CHANNELS; c++)
            weights->rows[row][c] = rounded(model->rows[row][c], FEATURE_ONE);
    for (int h = 0; h < HIDDEN; h++) {
        for (int f = 0; f < FEATURES; f++) {
            weights->hidden[(f / 2 * HIDDEN + h) * 2 + f % 2] =
                rounded(head->hidden[h][f], hidden_one);
            weights->policy[(h / 2 * FEATURES + f) * 2 + h % 2] =
                rounded(head->policy[h][f], DENSE_ONE);
        }
        weights->hidden_bias[h] = rounded_bias(head->hidden_bias[h]);
        weights->score[h] = rounded(head->score[h], DENSE_ONE);
    }
    for (int f = 0; f < FEATURES; f++)
        weights->policy_bias[f] = rounded_bias(head->policy_bias[f]);
    for (int age = 0; age < 2; age++)
        for (int kind = 0; kind < NEARNESS_KINDS; kind++)
            weights->nearness[age][kind] = rounded(head->nearness[age][kind], LOGIT_ONE);
    weights->score_bias = rounded_bias(head->score_bias);
}

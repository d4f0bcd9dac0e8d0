#include "plugins/ai/master/train/model.h"

#include <string.h>

/* Left to itself, the compiler unrolls a short loop before it thinks of vectors. */
#define VECTORISED _Pragma("GCC unroll 1")
#define UNROLLED _Pragma("GCC unroll 32")

enum { LANES = 16 };
typedef float Lanes
    __attribute__((vector_size(LANES * sizeof(float)), aligned(sizeof(float)), may_alias));

static const float FEATURE_MAX = (float)INT8_MAX / FEATURE_ONE;

static const float MESSAGE_MAX = (float)INT16_MAX / (FEATURE_ONE * MIX_ONE);

/* Mixing is linear, so it is done for each window, since they are fewer than the points. */
typedef struct {
    alignas(CACHE_LINE) float gathered[CHANNELS]; /* its points' features */
    float mixed[WINDOW_CHANNELS];
    float features[WINDOW_CHANNELS];
} WindowPass;

typedef struct {
    alignas(CACHE_LINE) float features[NO_POINT + 1][FEATURES];
    float feature_errors[NO_POINT + 1][FEATURES];
    WindowPass windows[WINDOWS_MAX];
    float inputs[INPUTS];
    float policy[INPUTS];
    float hidden[2 * HIDDEN];
    /* The slopes of the error by the score's logit and by each move's. */
    float move_errors[NO_POINT + 1];
    float score_error;
} Pass;

/* Counts are multiples of LANES. */
static inline float dot(const float *a, const float *b, int count)
{
    Lanes sums = {0};
    for (int i = 0; i < count; i += LANES)
        sums += *(const Lanes *)(a + i) * *(const Lanes *)(b + i);
    float sum = 0;
    VECTORISED
    for (int i = 0; i < LANES; i++)
        sum += sums[i];
    return sum;
}

static inline void add_scaled(float *restrict to, const float *restrict from, float scale,
                              int count)
{
    for (int i = 0; i < count; i += LANES)
        *(Lanes *)(to + i) += *(const Lanes *)(from + i) * scale;
}

static void points_forward(const Model *restrict model, const Example *example, Pass *restrict pass)
{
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
    memset(pass->features[NO_POINT], 0, sizeof pass->features[NO_POINT]);
    memcpy(pass->inputs, sums, sizeof sums);
}

static void windows_forward(const Model *restrict model, const Example *example,
                            Pass *restrict pass)
{
    const Head *head = &model->heads[example->side];
    for (int w = 0; w < example->window_count; w++) {
        const ExampleWindow *window = &example->windows[w];
        float gathered[CHANNELS] = {0};
        for (int i = 0; i < WIN_LENGTH; i++)
            add_scaled(gathered, pass->features[window->points[i]] + window->view * CHANNELS, 1,
                       CHANNELS);
        memcpy(pass->windows[w].gathered, gathered, sizeof gathered);
    }
    memset(pass->inputs + FEATURES, 0, sizeof(float[2][WINDOW_CHANNELS]));
    for (int w = 0; w < example->window_count; w++) {
        const ExampleWindow *window = &example->windows[w];
        WindowPass *now = &pass->windows[w];
        const float *gain = head->window_gain[window->view][window->kind];
        const float *bias = head->window_bias[window->view][window->kind];
        float *sums = pass->inputs + FEATURES + window->view * WINDOW_CHANNELS;
        float halves[2][WINDOW_CHANNELS] = {0};
        UNROLLED
        for (int c = 0; c < CHANNELS; c++)
            add_scaled(halves[c % 2], model->mix[c], now->gathered[c], WINDOW_CHANNELS);
        VECTORISED
        for (int out = 0; out < WINDOW_CHANNELS; out++) {
            now->mixed[out] =
                fminf(fmaxf(halves[0][out] + halves[1][out], -MESSAGE_MAX), MESSAGE_MAX);
            now->features[out] = fmaxf(0, now->mixed[out] * gain[out] + bias[out]);
        }
        add_scaled(sums, now->features, 1.0F / SUM_DIVISOR, WINDOW_CHANNELS);
    }
}

static void forward(const Model *restrict model, const Example *example, Pass *restrict pass)
{
    const Head *head = &model->heads[example->side];
    float *second = pass->hidden + HIDDEN;
    points_forward(model, example, pass);
    windows_forward(model, example, pass);
    memcpy(pass->policy, head->policy_bias, sizeof pass->policy);
    memcpy(second, head->second_bias, sizeof head->second_bias);
    for (int h = 0; h < HIDDEN; h++) {
        pass->hidden[h] =
            fmaxf(0, head->hidden_bias[h] + dot(head->hidden[h], pass->inputs, INPUTS));
        add_scaled(pass->policy, head->policy[h], pass->hidden[h], INPUTS);
        add_scaled(second, head->second[h], pass->hidden[h], HIDDEN);
    }
    for (int h = 0; h < HIDDEN; h++)
        second[h] = fmaxf(0, second[h]);
}

static void judge_score(const Head *head, const Example *example, Pass *pass, Loss *loss)
{
    float logit = head->score_bias + dot(head->score, pass->hidden, 2 * HIDDEN);
    float surprise = fmaxf(-logit, 0) + log1pf(expf(-fabsf(logit)));
    pass->score_error = SCORE_EMPHASIS * (expf(-surprise) - example->chance);
    loss->score += surprise + (1 - example->chance) * logit;
    loss->samples++;
}

static void judge_moves(const Head *head, const Example *example, Pass *pass, Loss *loss)
{
    float *values = pass->move_errors;
    memset(values, 0, sizeof pass->move_errors);
    if (example->best < 0)
        return;
    for (int w = 0; w < example->window_count; w++) {
        const ExampleWindow *window = &example->windows[w];
        float vote = dot(pass->windows[w].features,
                         pass->policy + FEATURES + window->view * WINDOW_CHANNELS, WINDOW_CHANNELS);
        for (int i = 0; i < WIN_LENGTH; i++)
            values[window->points[i]] += vote;
    }
    memset(values + example->move_count, 0,
           (size_t)(NO_POINT + 1 - example->move_count) * sizeof *values);
    float highest = -1e9F;
    for (int i = 0; i < example->move_count; i++) {
        const uint8_t *nearness = example->points[i].nearness;
        values[i] += dot(pass->features[i], pass->policy, FEATURES) +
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

static float vote_error(const Pass *pass, const ExampleWindow *window)
{
    float error = 0;
    for (int i = 0; i < WIN_LENGTH; i++)
        error += pass->move_errors[window->points[i]];
    return error;
}

static void policy_backward(const Example *example, const Pass *pass, Head *slope,
                            float errors[INPUTS])
{
    float sums[FEATURES] = {0};
    for (int i = 0; i < example->move_count; i++) {
        add_scaled(sums, pass->features[i], pass->move_errors[i], FEATURES);
        for (int age = 0; age < 2; age++)
            slope->nearness[age][example->points[i].nearness[age]] += pass->move_errors[i];
    }
    memcpy(errors, sums, sizeof sums);
    for (int w = 0; w < example->window_count; w++)
        add_scaled(errors + FEATURES + example->windows[w].view * WINDOW_CHANNELS,
                   pass->windows[w].features, vote_error(pass, &example->windows[w]),
                   WINDOW_CHANNELS);
    add_scaled(slope->policy_bias, errors, 1, INPUTS);
}

static void head_backward(const Head *head, const Example *example, const Pass *pass, Head *slope,
                          float sum_errors[INPUTS])
{
    float policy_errors[INPUTS] = {0};
    float second_errors[HIDDEN];
    policy_backward(example, pass, slope, policy_errors);
    for (int h = HIDDEN; h < 2 * HIDDEN; h++)
        second_errors[h - HIDDEN] = pass->hidden[h] > 0 ? pass->score_error * head->score[h] : 0;
    add_scaled(slope->second_bias, second_errors, 1, HIDDEN);
    add_scaled(slope->score, pass->hidden, pass->score_error, 2 * HIDDEN);
    slope->score_bias += pass->score_error;
    for (int h = 0; h < HIDDEN; h++) {
        if (pass->hidden[h] <= 0)
            continue;
        float error = pass->score_error * head->score[h] +
                      dot(head->policy[h], policy_errors, INPUTS) +
                      dot(head->second[h], second_errors, HIDDEN);
        add_scaled(slope->policy[h], policy_errors, pass->hidden[h], INPUTS);
        add_scaled(slope->second[h], second_errors, pass->hidden[h], HIDDEN);
        add_scaled(slope->hidden[h], pass->inputs, error, INPUTS);
        slope->hidden_bias[h] += error;
        add_scaled(sum_errors, head->hidden[h], error / SUM_DIVISOR, INPUTS);
    }
}

/* Overwrites each window's `mixed` with its slope. */
static void windows_backward(const Head *restrict head, const Example *example,
                             const float sum_errors[restrict INPUTS], Pass *restrict pass,
                             Head *restrict slope)
{
    for (int w = 0; w < example->window_count; w++) {
        const ExampleWindow *window = &example->windows[w];
        WindowPass *now = &pass->windows[w];
        int first = FEATURES + window->view * WINDOW_CHANNELS;
        float by_vote = vote_error(pass, window);
        float errors[WINDOW_CHANNELS];
        VECTORISED
        for (int c = 0; c < WINDOW_CHANNELS; c++) {
            float error = sum_errors[first + c] + by_vote * pass->policy[first + c];
            errors[c] = now->features[c] > 0 ? error : 0;
        }
        VECTORISED
        for (int c = 0; c < WINDOW_CHANNELS; c++) {
            slope->window_bias[window->view][window->kind][c] += errors[c];
            slope->window_gain[window->view][window->kind][c] += errors[c] * now->mixed[c];
            now->mixed[c] = errors[c] * head->window_gain[window->view][window->kind][c];
        }
    }
}

static void mix_backward(const Model *restrict model, const Example *example, Pass *restrict pass,
                         Model *restrict slope)
{
    enum { AT_ONCE = 8 }; /* rows of the slope, which stay in registers */
    for (int first = 0; first < CHANNELS; first += AT_ONCE) {
        float sums[AT_ONCE][WINDOW_CHANNELS] = {0};
        for (int w = 0; w < example->window_count; w++) {
            UNROLLED
            for (int c = 0; c < AT_ONCE; c++)
                add_scaled(sums[c], pass->windows[w].mixed, pass->windows[w].gathered[first + c],
                           WINDOW_CHANNELS);
        }
        for (int c = 0; c < AT_ONCE; c++)
            add_scaled(slope->mix[first + c], sums[c], 1, WINDOW_CHANNELS);
    }
    alignas(CACHE_LINE) float unmix[WINDOW_CHANNELS][CHANNELS];
    for (int c = 0; c < CHANNELS; c++)
        for (int out = 0; out < WINDOW_CHANNELS; out++)
            unmix[out][c] = model->mix[c][out];
    for (int w = 0; w < example->window_count; w++) {
        const ExampleWindow *window = &example->windows[w];
        float errors[CHANNELS] = {0};
        UNROLLED
        for (int out = 0; out < WINDOW_CHANNELS; out++)
            add_scaled(errors, unmix[out], pass->windows[w].mixed[out], CHANNELS);
        for (int i = 0; i < WIN_LENGTH; i++)
            add_scaled(pass->feature_errors[window->points[i]] + window->view * CHANNELS, errors, 1,
                       CHANNELS);
    }
}

static void points_backward(const Example *example, const float sum_errors[restrict INPUTS],
                            Pass *restrict pass, Model *restrict slope)
{
    /* The blank rows never change, and skipping them with a branch would be slow. */
    int lines[BOARD_MAX_POINTS * DIRECTION_COUNT + 1];
    int count = 0;
    for (int i = 0; i < example->point_count; i++) {
        float move_error = pass->move_errors[i];
        for (int f = 0; f < FEATURES; f++) {
            float feature = pass->features[i][f];
            float error = pass->feature_errors[i][f] + sum_errors[f] + move_error * pass->policy[f];
            pass->feature_errors[i][f] = ((feature > 0) & (feature < FEATURE_MAX)) ? error : 0;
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
            add_scaled(slope->rows[rows[view]], pass->feature_errors[point] + view * CHANNELS, 1,
                       CHANNELS);
    }
}

static void backward(const Model *model, const Example *example, Pass *pass, Model *slope)
{
    const Head *head = &model->heads[example->side];
    float sum_errors[INPUTS] = {0};
    memset(pass->feature_errors, 0, (size_t)example->point_count * sizeof *pass->feature_errors);
    memset(pass->feature_errors[NO_POINT], 0, sizeof *pass->feature_errors);
    head_backward(head, example, pass, &slope->heads[example->side], sum_errors);
    windows_backward(head, example, sum_errors, pass, &slope->heads[example->side]);
    mix_backward(model, example, pass, slope);
    points_backward(example, sum_errors, pass, slope);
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

void model_add_activity(const Model *model, const Example *example, Activity *activity)
{
    Pass pass;
    forward(model, example, &pass);
    add_scaled(activity->inputs, pass.inputs, 1, INPUTS);
    add_scaled(activity->hidden, pass.hidden, 1, 2 * HIDDEN);
}

#include "plugins/ai/master/train/fit.h"

#include "engine/rules/random.h"
#include "plugins/ai/master/train/factors.h"
#include "plugins/ai/master/train/quantise.h"

#include <string.h>

enum { BATCH = 1024, WARM_UP_STEPS = 20, MEAN_EXAMPLES = 1000, STEPS_A_MEAN = 100 };
enum { HEAD_NUMBERS = sizeof(Head) / sizeof(float) };

static const float DECAY = 0.04F;
static const float HEAD_RATE = 0.7F;
static const float MIX_RATE = 0.35F;
/* What the tables, or the two sides' heads, do not have in common learns more warily. */
static const float CONTRAST_RATE = 0.5F;
static const float CONTRAST_DECAY = 0.3F;
/* A row's own factor is the one that could learn its few samples by heart. */
static const float ROW_RATE = 0.3F;
static const float ROW_DECAY = 0.5F;
/* Keeps a rare factor's averages from fading into subnormal numbers, whose fast square root is not
 * finite. */
static const float TINY = 1e-12F;
static const float BLANK_ROW = -0.0625F;
/* A hidden unit whose mean is below this is dead. */
static const float FADED = 1e-5F;

typedef union {
    Head head;
    float numbers[HEAD_NUMBERS];
} HeadNumbers;

/* A contrast is added for the first table or side, and taken off for the second. */
typedef struct {
    alignas(CACHE_LINE) float factors[FACTORS_MAX][CHANNELS];
    float contrasts[SHARED_FACTORS_MAX][CHANNELS];
    float mix[CHANNELS][WINDOW_CHANNELS];
    HeadNumbers head, head_contrast;
} Numbers;

typedef struct {
    Model start, model, model_slope;
    Numbers values, slopes, means, squares;
    /* The hidden layer learns as if its inputs were centred on these, which is much quicker. */
    float mean_inputs[INPUTS];
    Factors factors;
    const Samples *samples;
    const FitPlan *plan;
    Random random;
} Fitter;

static void randomise(float *values, int count, float spread, Random *random)
{
    for (int i = 0; i < count; i++)
        values[i] = spread * (float)(random_below(random, 2001) - 1000) / 1000;
}

/* Rows are rounded as the search will have them, so that the rest learns to live with that. */
static void assemble_rows(Fitter *fitter)
{
    const Numbers *values = &fitter->values;
    for (int row = 1; row < ROW_COUNT; row++) {
        const uint16_t *factors = fitter->factors.of_row[row];
        float common[CHANNELS], contrast[CHANNELS] = {0};
        memcpy(common, values->factors[factors[FACTOR_ROW]], sizeof common);
        for (int kind = 0; kind < FACTOR_ROW; kind++) {
            for (int c = 0; c < CHANNELS; c++) {
                common[c] += values->factors[factors[kind]][c];
                contrast[c] += values->contrasts[factors[kind]][c];
            }
        }
        for (int table = 0; table < TABLES; table++) {
            int at = table * ROW_COUNT + row;
            for (int c = 0; c < CHANNELS; c++) {
                float sum =
                    fitter->start.rows[at][c] + common[c] + (table ? -1.0F : 1.0F) * contrast[c];
                fitter->model.rows[at][c] = nearest_byte(sum, FEATURE_ONE) / FEATURE_ONE;
            }
        }
    }
}

static void assemble_head(Fitter *fitter, int side)
{
    const Head *start = &fitter->start.heads[side];
    HeadNumbers sum = {*start};
    for (int i = 0; i < HEAD_NUMBERS; i++)
        sum.numbers[i] += fitter->values.head.numbers[i] +
                          (side ? -1.0F : 1.0F) * fitter->values.head_contrast.numbers[i];
    for (int h = 0; h < HIDDEN; h++)
        for (int f = 0; f < INPUTS; f++)
            sum.head.hidden_bias[h] -=
                (sum.head.hidden[h][f] - start->hidden[h][f]) * fitter->mean_inputs[f];
    fitter->model.heads[side] = sum.head;
}

static void assemble_model(Fitter *fitter)
{
    assemble_rows(fitter);
    for (int c = 0; c < CHANNELS; c++)
        for (int out = 0; out < WINDOW_CHANNELS; out++)
            fitter->model.mix[c][out] =
                nearest_byte(fitter->start.mix[c][out] + fitter->values.mix[c][out], MIX_ONE) /
                MIX_ONE;
    for (int side = 0; side < 2; side++)
        assemble_head(fitter, side);
}

static void share_out_head_slope(Fitter *fitter, int side)
{
    HeadNumbers slope = {fitter->model_slope.heads[side]};
    for (int h = 0; h < HIDDEN; h++)
        for (int f = 0; f < INPUTS; f++)
            slope.head.hidden[h][f] -= slope.head.hidden_bias[h] * fitter->mean_inputs[f];
    for (int i = 0; i < HEAD_NUMBERS; i++) {
        fitter->slopes.head.numbers[i] += slope.numbers[i];
        fitter->slopes.head_contrast.numbers[i] += (side ? -1.0F : 1.0F) * slope.numbers[i];
    }
}

static void share_out_slope(Fitter *fitter)
{
    for (int row = 1; row < ROW_COUNT; row++) {
        const uint16_t *factors = fitter->factors.of_row[row];
        const float *straight = fitter->model_slope.rows[row];
        const float *diagonal = fitter->model_slope.rows[ROW_COUNT + row];
        for (int kind = 0; kind < FACTOR_KINDS; kind++)
            for (int c = 0; c < CHANNELS; c++)
                fitter->slopes.factors[factors[kind]][c] += straight[c] + diagonal[c];
        for (int kind = 0; kind < FACTOR_ROW; kind++)
            for (int c = 0; c < CHANNELS; c++)
                fitter->slopes.contrasts[factors[kind]][c] += straight[c] - diagonal[c];
    }
    for (int side = 0; side < 2; side++)
        share_out_head_slope(fitter, side);
    memcpy(fitter->slopes.mix, fitter->model_slope.mix, sizeof fitter->slopes.mix);
    memset(&fitter->model_slope, 0, sizeof(Model));
}

static void descend(float *restrict values, float *restrict slopes, float *restrict means,
                    float *restrict squares, int count, float rate, float decay)
{
    for (int i = 0; i < count; i++) {
        means[i] += 0.1F * (slopes[i] + TINY - means[i]);
        squares[i] += 0.02F * (slopes[i] * slopes[i] + TINY - squares[i]);
        values[i] -= rate * (means[i] / (sqrtf(squares[i]) + 0.01F) + decay * values[i]);
        slopes[i] = 0;
    }
}

#define DESCEND(fitter, part, count, rate, decay)                                                  \
    descend((fitter)->values.part, (fitter)->slopes.part, (fitter)->means.part,                    \
            (fitter)->squares.part, count, rate, decay)

static void take_step(Fitter *fitter, float rate)
{
    share_out_slope(fitter);
    for (int i = 0; i < fitter->factors.shared_count; i++) {
        DESCEND(fitter, factors[i], CHANNELS, rate, DECAY);
        DESCEND(fitter, contrasts[i], CHANNELS, rate * CONTRAST_RATE, CONTRAST_DECAY);
    }
    for (int i = fitter->factors.shared_count; i < fitter->factors.count; i++)
        DESCEND(fitter, factors[i], CHANNELS, rate * ROW_RATE, ROW_DECAY);
    for (int c = 0; c < CHANNELS; c++)
        DESCEND(fitter, mix[c], WINDOW_CHANNELS, rate * MIX_RATE, DECAY);
    DESCEND(fitter, head.numbers, HEAD_NUMBERS, rate * HEAD_RATE, DECAY);
    if (rule_has_fouls(fitter->plan->rule, STONE_BLACK))
        DESCEND(fitter, head_contrast.numbers, HEAD_NUMBERS, rate * HEAD_RATE, DECAY);
    assemble_model(fitter);
}

static void shuffle(GArray *list, Random *random)
{
    Sample *items = &g_array_index(list, Sample, 0);
    for (size_t i = list->len; i > 1; i--) {
        size_t other = random_next(random) % i;
        Sample item = items[other];
        items[other] = items[i - 1];
        items[i - 1] = item;
    }
}

static void study(Fitter *fitter, const GArray *list, size_t index, Model *slope, Loss *loss)
{
    Example example;
    const Sample *next = &g_array_index(list, Sample, (index + 1) % list->len);
    __builtin_prefetch(&g_array_index(fitter->samples->stones, Cell, next->first_stone));
    samples_lay_out(fitter->samples, &g_array_index(list, Sample, index), &example);
    model_study(&fitter->model, &example, slope, loss);
}

static Activity measure_activity(const Fitter *fitter)
{
    const GArray *list = fitter->samples->studied;
    Activity activity = {0};
    for (size_t i = 0; list->len > 0 && i < MEAN_EXAMPLES; i++) {
        Example example;
        samples_lay_out(fitter->samples,
                        &g_array_index(list, Sample, i * list->len / MEAN_EXAMPLES), &example);
        model_add_activity(&fitter->model, &example, &activity);
    }
    return activity;
}

/* The biases make up for the new means, so that the model stays as it is. */
static void centre_inputs(Fitter *fitter)
{
    Activity activity = measure_activity(fitter);
    Head *heads[2] = {&fitter->values.head.head, &fitter->values.head_contrast.head};
    for (int f = 0; f < INPUTS; f++) {
        float shift = activity.inputs[f] / MEAN_EXAMPLES - fitter->mean_inputs[f];
        fitter->mean_inputs[f] += shift;
        for (int i = 0; i < 2; i++)
            for (int h = 0; h < HIDDEN; h++)
                heads[i]->hidden_bias[h] += heads[i]->hidden[h][f] * shift;
    }
}

/* The rate rises quickly, then falls to nothing by the end of the last epoch. */
static Loss run_epoch(Fitter *fitter, int epoch)
{
    GArray *list = fitter->samples->studied;
    Loss loss = {0};
    shuffle(list, &fitter->random);
    for (size_t i = 0; i < list->len; i++) {
        study(fitter, list, i, &fitter->model_slope, &loss);
        if ((i + 1) % BATCH != 0 && i + 1 != list->len)
            continue;
        float seen = (float)((size_t)epoch * list->len + i);
        float warmth = fminf(1, seen / (BATCH * WARM_UP_STEPS));
        float left = 1 - seen / (float)((size_t)fitter->plan->epochs * list->len);
        if (i / BATCH % STEPS_A_MEAN == WARM_UP_STEPS)
            centre_inputs(fitter);
        take_step(fitter, fitter->plan->rate * warmth * left);
    }
    return loss;
}

static void write_loss(FILE *log, const char *title, Loss loss)
{
    fprintf(log, "  %s: score %.4f, move %.4f", title, loss.score / fmax(loss.samples, 1),
            loss.move / fmax(loss.moves, 1));
}

static void write_held_back_loss(Fitter *fitter)
{
    Loss loss = {0};
    for (size_t i = 0; i < fitter->samples->held_back->len; i++)
        study(fitter, fitter->samples->held_back, i, NULL, &loss);
    if (loss.samples > 0)
        write_loss(fitter->plan->log, "held back", loss);
    fputc('\n', fitter->plan->log);
}

static void start_at_random(Fitter *fitter)
{
    for (int row = 0; row < TABLES * ROW_COUNT; row++)
        for (int c = 0; c < CHANNELS; c++)
            fitter->start.rows[row][c] = BLANK_ROW;
    for (int i = 0; i < fitter->factors.shared_count; i++)
        randomise(fitter->values.factors[i], CHANNELS, 0.15F, &fitter->random);
    for (int c = 0; c < CHANNELS; c++) {
        randomise(fitter->values.mix[c], WINDOW_CHANNELS, 0.08F, &fitter->random);
        fitter->values.mix[c][c % WINDOW_CHANNELS] += c < WINDOW_CHANNELS ? 0.25F : 0;
    }
    Head *head = &fitter->values.head.head;
    randomise(fitter->values.head.numbers, HEAD_NUMBERS, 0.1F, &fitter->random);
    memset(head->window_gain, 0, sizeof head->window_gain);
    memset(head->window_bias, 0, sizeof head->window_bias);
    for (head = fitter->start.heads; head < fitter->start.heads + 2; head++)
        for (int view = 0; view < 2; view++)
            for (int kind = 0; kind < WINDOW_KINDS; kind++)
                for (int c = 0; c < WINDOW_CHANNELS; c++)
                    head->window_gain[view][kind][c] = 1;
}

/* A unit that never fires gets new inputs, and no say until it has earned one. */
static void revive_units(Fitter *fitter)
{
    Activity activity = measure_activity(fitter);
    Head *change = &fitter->values.head.head;
    for (int h = 0; h < 2 * HIDDEN; h++) {
        if (activity.hidden[h] > FADED * MEAN_EXAMPLES)
            continue;
        float fresh[INPUTS];
        randomise(fresh, INPUTS, 0.1F, &fitter->random);
        for (Head *head = fitter->start.heads; head < fitter->start.heads + 2; head++) {
            head->score[h] = 0;
            if (h < HIDDEN) {
                memset(head->hidden[h], 0, sizeof head->hidden[h]);
                memset(head->second[h], 0, sizeof head->second[h]);
                memset(head->policy[h], 0, sizeof head->policy[h]);
                memcpy(change->hidden[h], fresh, sizeof fresh);
                head->hidden_bias[h] = 0;
            } else {
                for (int in = 0; in < HIDDEN; in++)
                    head->second[in][h - HIDDEN] = fresh[in];
                head->second_bias[h - HIDDEN] = 0.1F;
            }
        }
    }
}

bool fit(Samples *samples, const FitPlan *plan, Weights *weights)
{
    Fitter *fitter = aligned_create(sizeof *fitter);
    if (!fitter)
        return false;
    fitter->samples = samples;
    fitter->plan = plan;
    fitter->random.state = plan->seed;
    factors_init(&fitter->factors, samples);
    if (plan->start)
        model_dequantise(&fitter->start, plan->start);
    else
        start_at_random(fitter);
    fitter->model = fitter->start;
    assemble_model(fitter);
    centre_inputs(fitter);
    if (plan->start && plan->epochs > 0)
        revive_units(fitter);
    assemble_model(fitter);

    fprintf(plan->log, "%u positions", samples->studied->len);
    write_held_back_loss(fitter);
    for (int epoch = 0; epoch < plan->epochs && samples->studied->len > 0; epoch++) {
        fprintf(plan->log, "epoch %d", epoch + 1);
        write_loss(plan->log, "studied", run_epoch(fitter, epoch));
        write_held_back_loss(fitter);
    }
    model_quantise(&fitter->model, weights);
    aligned_destroy(fitter);
    return true;
}

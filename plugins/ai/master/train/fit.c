#include "plugins/ai/master/train/fit.h"

#include "engine/rules/random.h"
#include "plugins/ai/master/train/factors.h"
#include "plugins/ai/master/train/model.h"

#include <math.h>
#include <string.h>

enum { BATCH = 512, HELD_BACK_ONE_IN = 50, WARM_UP_STEPS = 50 };
enum { HEAD_NUMBERS = sizeof(Head) / sizeof(float) };

static const float RATE = 0.01F;
static const float DECAY = 0.04F;
/* A row's own factor is the one that could learn its few samples by heart. */
static const float ROW_RATE = 0.3F;
static const float ROW_DECAY = 1.0F;
/* Keeps a rare factor's averages from fading into subnormal numbers, whose fast square root is not
 * finite. */
static const float TINY = 1e-12F;
static const float BLANK_ROW = -0.0625F;

typedef struct {
    alignas(CACHE_LINE) float factors[FACTORS_MAX][CHANNELS];
    float head[HEAD_NUMBERS];
} Numbers;

typedef struct {
    Model model, model_slope;
    Numbers values, slopes, means, squares;
    Factors factors;
    Random random;
} Fitter;

static void randomise(float *values, int count, float spread, Random *random)
{
    for (int i = 0; i < count; i++)
        values[i] = spread * (float)(random_below(random, 2001) - 1000) / 1000;
}

static void assemble_model(Fitter *fitter)
{
    for (int row = 0; row < ROW_COUNT; row++) {
        float sums[CHANNELS];
        for (int c = 0; c < CHANNELS; c++)
            sums[c] = BLANK_ROW;
        for (int kind = 0; row > 0 && kind < FACTOR_KINDS; kind++)
            for (int c = 0; c < CHANNELS; c++)
                sums[c] += fitter->values.factors[fitter->factors.of_row[row][kind]][c];
        memcpy(fitter->model.rows[row], sums, sizeof sums);
    }
    memcpy(&fitter->model.head, fitter->values.head, sizeof(Head));
}

static void share_out_slope(Fitter *fitter)
{
    for (int row = 1; row < ROW_COUNT; row++)
        for (int kind = 0; kind < FACTOR_KINDS; kind++)
            for (int c = 0; c < CHANNELS; c++)
                fitter->slopes.factors[fitter->factors.of_row[row][kind]][c] +=
                    fitter->model_slope.rows[row][c];
    memcpy(fitter->slopes.head, &fitter->model_slope.head, sizeof(Head));
    memset(&fitter->model_slope, 0, sizeof(Model));
}

static void descend(float *restrict values, float *restrict slopes, float *restrict means,
                    float *restrict squares, int count, float rate, float decay)
{
    for (int i = 0; i < count; i++) {
        means[i] += 0.1F * (slopes[i] + TINY - means[i]);
        squares[i] += 0.005F * (slopes[i] * slopes[i] + TINY - squares[i]);
        values[i] -= rate * (means[i] / (sqrtf(squares[i]) + 0.01F) + decay * values[i]);
        slopes[i] = 0;
    }
}

static void take_step(Fitter *fitter, float rate)
{
    share_out_slope(fitter);
    for (int i = 0; i < fitter->factors.count; i++) {
        bool shared = i < fitter->factors.shared_count;
        descend(fitter->values.factors[i], fitter->slopes.factors[i], fitter->means.factors[i],
                fitter->squares.factors[i], CHANNELS, shared ? rate : rate * ROW_RATE,
                shared ? DECAY : ROW_DECAY);
    }
    descend(fitter->values.head, fitter->slopes.head, fitter->means.head, fitter->squares.head,
            HEAD_NUMBERS, rate, DECAY);
    assemble_model(fitter);
}

static void shuffle(Sample **items, size_t count, Random *random)
{
    for (size_t i = count; i > 1; i--) {
        size_t other = random_next(random) % i;
        Sample *item = items[other];
        items[other] = items[i - 1];
        items[i - 1] = item;
    }
}

/* The rate rises quickly, then falls to nothing by the end of the last epoch. */
static Loss run_epoch(Fitter *fitter, Sample **items, size_t count, int epoch, int epochs)
{
    Loss loss = {0};
    shuffle(items, count, &fitter->random);
    for (size_t i = 0; i < count; i++) {
        model_study(&fitter->model, items[i], &fitter->model_slope, &loss);
        if ((i + 1) % BATCH != 0 && i + 1 != count)
            continue;
        float seen = (float)((size_t)epoch * count + i);
        float warmth = fminf(1, seen / (BATCH * WARM_UP_STEPS));
        take_step(fitter, RATE * warmth * (1 - seen / (float)((size_t)epochs * count)));
    }
    return loss;
}

static void write_loss(FILE *log, const char *title, Loss loss)
{
    fprintf(log, "  %s: score %.4f, move %.4f", title, loss.score / fmax(loss.samples, 1),
            loss.move / fmax(loss.moves, 1));
}

bool fit(Samples *samples, int epochs, uint64_t seed, FILE *log, Weights *weights)
{
    Fitter *fitter = aligned_create(sizeof *fitter);
    if (!fitter)
        return false;
    fitter->random.state = seed;
    factors_init(&fitter->factors, &samples->network, shapes_for(RULE_FREESTYLE));
    for (int i = 0; i < fitter->factors.shared_count; i++)
        randomise(fitter->values.factors[i], CHANNELS, 0.15F, &fitter->random);
    randomise(fitter->values.head, HEAD_NUMBERS, 0.1F, &fitter->random);
    assemble_model(fitter);

    size_t studied = samples->count - samples->count / HELD_BACK_ONE_IN;
    for (int epoch = 0; epoch < epochs; epoch++) {
        Loss held_back = {0};
        fprintf(log, "epoch %d", epoch + 1);
        write_loss(log, "studied", run_epoch(fitter, samples->items, studied, epoch, epochs));
        for (size_t i = studied; i < samples->count; i++)
            model_study(&fitter->model, samples->items[i], NULL, &held_back);
        write_loss(log, "held back", held_back);
        fputc('\n', log);
    }
    model_quantise(&fitter->model, weights);
    aligned_destroy(fitter);
    return true;
}

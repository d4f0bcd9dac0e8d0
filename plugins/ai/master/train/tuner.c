#include "plugins/ai/master/train/tuner.h"

#include <glib.h>
#include <math.h>
#include <stddef.h>
#include <string.h>

enum { VALUE_MAX = 1000 };

#define DESCRIBE(name, value) {#name, offsetof(Tuning, name)},
static const struct {
    const char *name;
    size_t offset;
} CONSTANTS[CONSTANT_COUNT] = {TUNING_CONSTANTS(DESCRIBE)};

void lead_add(Lead *lead, int of_pair)
{
    lead->pairs++;
    lead->sum += of_pair;
    lead->squares += of_pair * of_pair;
}

static double elo_of(double mean_lead)
{
    double score = CLAMP(0.5 + mean_lead / 4, 0.001, 0.999);
    return 400 * log10(score / (1 - score));
}

void lead_write(const Lead *lead, FILE *file)
{
    double mean = (double)lead->sum / lead->pairs;
    /* Pairs that all agree prove little, so one is taken to have gone otherwise. */
    double variance = fmax((double)lead->squares / lead->pairs - mean * mean, 4.0 / lead->pairs);
    double error = 1.96 * sqrt(variance / lead->pairs);
    fprintf(file, "%+.0f +- %.0f Elo, %.1f%% of %d games\n", elo_of(mean),
            (elo_of(mean + error) - elo_of(mean - error)) / 2, 50 + 25 * mean, 2 * lead->pairs);
}

/* A search whose moves cost nothing, or whose window has no width, would never end. */
static int least_value(const char *name)
{
    return strcmp(name, "window") == 0 || g_str_has_prefix(name, "cost_") ? 1 : -VALUE_MAX;
}

static bool parse_value(const char *text, int least, int *value)
{
    gint64 number = 0;
    bool ok = g_ascii_string_to_signed(text, 10, least, VALUE_MAX, &number, NULL);
    *value = (int)number;
    return ok;
}

static bool parse_trial(const char *text, Trial *trial, Problem *problem)
{
    g_auto(GStrv) parts = g_strsplit_set(text, "=:", -1);
    if (g_strv_length(parts) != 3)
        return FAIL(problem, "\"%s\" is not NAME=LOW:HIGH", text);
    *trial = (Trial){0};
    while (trial->index < CONSTANT_COUNT && strcmp(parts[0], CONSTANTS[trial->index].name) != 0)
        trial->index++;
    if (trial->index == CONSTANT_COUNT)
        return FAIL(problem, "the search has no constant \"%s\"", parts[0]);
    int least = least_value(parts[0]);
    return (parse_value(parts[1], least, &trial->low) &&
            parse_value(parts[2], least, &trial->high)) ||
           FAIL(problem, "%s takes whole numbers from %d to %d", parts[0], least, VALUE_MAX);
}

bool tuner_parse(Tuner *tuner, const char *text, Problem *problem)
{
    g_auto(GStrv) items = g_strsplit(text, ",", -1);
    bool listed[CONSTANT_COUNT] = {false};
    for (tuner->count = 0; items[tuner->count]; tuner->count++) {
        Trial trial;
        if (!parse_trial(g_strstrip(items[tuner->count]), &trial, problem))
            return false;
        if (listed[trial.index])
            return FAIL(problem, "%s is listed twice", CONSTANTS[trial.index].name);
        listed[trial.index] = true;
        tuner->trials[tuner->count] = trial;
    }
    return true;
}

static void set_constant(Tuning *tuning, const Trial *trial, bool high)
{
    memcpy((char *)tuning + CONSTANTS[trial->index].offset, high ? &trial->high : &trial->low,
           sizeof(int));
}

void tuner_deal(Tuner *tuner, Random *random, Tuning *first, Tuning *second)
{
    for (Trial *trial = tuner->trials; trial < tuner->trials + tuner->count; trial++) {
        trial->first_is_high = random_below(random, 2);
        set_constant(first, trial, trial->first_is_high);
        set_constant(second, trial, !trial->first_is_high);
    }
}

void tuner_note(Tuner *tuner, int lead)
{
    for (Trial *trial = tuner->trials; trial < tuner->trials + tuner->count; trial++)
        lead_add(&trial->lead, trial->first_is_high ? lead : -lead);
}

void tuner_write(const Tuner *tuner, FILE *file)
{
    for (const Trial *trial = tuner->trials; trial < tuner->trials + tuner->count; trial++) {
        fprintf(file, "%s, %d against %d: ", CONSTANTS[trial->index].name, trial->high, trial->low);
        lead_write(&trial->lead, file);
    }
}

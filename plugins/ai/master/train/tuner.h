/* Tries many search constants at once. For each pair of games, a coin gives one contender a
 * constant's low value and the other its high one. Over many pairs the other coins cancel out, so
 * every game measures every constant. */
#ifndef PLUGINS_AI_MASTER_TRAIN_TUNER_H
#define PLUGINS_AI_MASTER_TRAIN_TUNER_H

#include "engine/base/problem.h"
#include "engine/rules/random.h"
#include "plugins/ai/master/search/tuning.h"

#include <stdio.h>

enum { CONSTANT_COUNT = sizeof(Tuning) / sizeof(int) };

/* One side's wins less its losses, over pairs of games. Start with {0}. */
typedef struct {
    int pairs;
    int sum, squares;
} Lead;

typedef struct {
    int index; /* among the constants */
    int low, high;
    bool first_is_high;
    Lead lead; /* of the high value */
} Trial;

typedef struct {
    int count;
    Trial trials[CONSTANT_COUNT];
} Tuner;

void lead_add(Lead *lead, int of_pair);
/* In Elo, with its 95% error. There must be a pair. */
void lead_write(const Lead *lead, FILE *file);

/* Reads such a list as "window=20:40,spare_any=25:41". */
bool tuner_parse(Tuner *tuner, const char *text, Problem *problem);
void tuner_deal(Tuner *tuner, Random *random, Tuning *first, Tuning *second);
/* Takes the first contender's lead in the pair that was dealt last. */
void tuner_note(Tuner *tuner, int lead);
void tuner_write(const Tuner *tuner, FILE *file);

#endif

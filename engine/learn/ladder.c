#include "engine/learn/ladder.h"

#include <string.h>

enum { WELL_BEHIND = 100 };

/* The ratings are those of the table in docs/learn.md, from tests/benchmarks/ladder.py. */
static const LadderStep STEPS[LADDER_STEPS] = {
    {"rookie", "Rookie", "rookie", 600},        {"rookie-2", "Rookie 2", "rookie", 750},
    {"steady", "Steady", "steady", 880},        {"steady-4", "Steady 4", "steady", 1110},
    {"sharp", "Sharp", "sharp", 1380},          {"master-6", "Master 6", "master", 1580},
    {"master-7", "Master 7", "master", 1710},   {"master-8", "Master 8", "master", 1880},
    {"master-9", "Master 9", "master", 2060},   {"master-10", "Master 10", "master", 2210},
    {"master-11", "Master 11", "master", 2400}, {"master-12", "Master 12", "master", 2570},
    {"master-13", "Master 13", "master", 2780}, {"master-14", "Master 14", "master", 2920},
    {"master", "Master", "master", 3100},
};

const LadderStep *ladder_step(int step)
{
    g_assert(step >= 1 && step <= LADDER_STEPS);
    return &STEPS[step - 1];
}

int ladder_find(const char *id)
{
    int step = LADDER_STEPS;
    while (step > 0 && strcmp(STEPS[step - 1].id, id) != 0)
        step--;
    return step;
}

bool ladder_needs_option(int step)
{
    return strcmp(ladder_step(step)->id, ladder_step(step)->ai) != 0;
}

int ladder_passed(const Progress *progress)
{
    int step = LADDER_STEPS;
    while (step > 0 && (progress->steps[step - 1].wins < LADDER_WINS_TO_PASS ||
                        rating_value(&progress->playing) < STEPS[step - 1].rating))
        step--;
    return step;
}

int ladder_next(const Progress *progress)
{
    int step = MIN(ladder_passed(progress) + 1, LADDER_STEPS);
    /* A first rating is only a guess, and a loss to a high step hardly moves it. */
    bool has_won = false;
    for (int i = 0; i < LADDER_STEPS; i++)
        has_won |= progress->steps[i].wins > 0;
    has_won &= progress->playing.history->len >= LADDER_WINS_TO_PASS;
    while (has_won && step < LADDER_STEPS &&
           rating_value(&progress->playing) >= STEPS[step].rating + WELL_BEHIND)
        step++;
    return step;
}

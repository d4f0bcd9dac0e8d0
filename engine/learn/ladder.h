/* The ladder: opponents in order of strength, from Rookie to Master. Steps count from 1. */
#ifndef ENGINE_LEARN_LADDER_H
#define ENGINE_LEARN_LADDER_H

#include "engine/learn/progress.h"

enum { LADDER_STEPS = 15, LADDER_FIRST_MASTER = 6, LADDER_WINS_TO_PASS = 2 };

typedef struct {
    const char *id;   /* as an opponent: the AI's own id, or one such as "master-6" */
    const char *name; /* in records */
    const char *ai;   /* the bundled AI that plays it */
    int rating;
} LadderStep;

const LadderStep *ladder_step(int step);
/* The step with that id, or 0. */
int ladder_find(const char *id);
/* Whether its AI plays it only when the option "step" says so. */
bool ladder_needs_option(int step);

/* The highest step that the player has beaten twice and is rated at least as high as, or 0. */
int ladder_passed(const Progress *progress);
/* The step after that one, or a higher one that the player's rating has left well behind. */
int ladder_next(const Progress *progress);

#endif

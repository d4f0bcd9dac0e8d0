/* One AI on trial, and how it is asked. */
#ifndef ENGINE_HOST_CHECK_TRIAL_H
#define ENGINE_HOST_CHECK_TRIAL_H

#include "engine/host/run/player.h"

enum { TRIAL_QUICK_MS = 30 };

typedef struct {
    AiEntry ai; /* a Gomocup program's sizes are narrowed as it refuses them */
    Player *player;
    Terms terms; /* for the trials that need only one rule and size */
    int hardest; /* the stones in the position that took it longest */
    Game cited;  /* the position of the last failure */
    Fault fault;
    Problem finding; /* what a trial found, good or bad */
} Trial;

/* Adds the position to the finding, as the flags that `move` takes. Always false. */
bool trial_cite(Trial *trial, const Turn *turn);
/* False, with a finding, after a fault or a needless foul. */
bool trial_ask(Trial *trial, const Turn *turn, Point *move);
bool trial_ask_quickly(Trial *trial, const Game *game);
/* With a new instance, of an entry that may have other options. */
void trial_reopen(Trial *trial, const AiEntry *ai);

#endif

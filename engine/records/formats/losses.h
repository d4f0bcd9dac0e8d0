/* Saying what a format leaves out. */
#ifndef ENGINE_RECORDS_FORMATS_LOSSES_H
#define ENGINE_RECORDS_FORMATS_LOSSES_H

#include "engine/records/replay.h"

/* What a format holds beside the stones of one line. */
typedef struct {
    bool names, times, passes;
    bool rule;
    Rule assumed_rule;             /* what its games are read under, if it holds none */
    bool tree;                     /* variations, and their comments */
    const char *const *properties; /* other SGF properties, then NULL; or NULL */
} Capacity;

/* Adds a sentence for each kind of thing that the replay's record has beyond that. `shown` is the
 * result that the moves written give. */
void losses_list(const Replay *replay, Capacity capacity, Result shown, GPtrArray *losses);

#endif

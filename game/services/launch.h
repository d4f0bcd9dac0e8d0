/* The command line, which overrides settings for one run. */
#ifndef GAME_SERVICES_LAUNCH_H
#define GAME_SERVICES_LAUNCH_H

#include "engine/store/settings.h"

/* Zero means that a flag was not given. */
typedef struct {
    const char *config, *ai, *theme, *rule, *opening, *clock, *language;
    int size;
    bool new_match;
    bool for_picture; /* write nothing, and have every plugin ready at once */
} Launch;

/* Whether the terms that it names are known and go together, and a program is there. */
bool launch_check(const Launch *launch, Problem *problem);
/* It has passed that check. `saved` is the match to resume, or NULL. */
void launch_apply(const Launch *launch, const Match *saved, Settings *settings);
/* Just that part, which is needed first. */
void launch_apply_language(const Launch *launch, Settings *settings);

#endif

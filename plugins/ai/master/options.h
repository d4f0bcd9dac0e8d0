/* What a player can set, and how it limits a search. */
#ifndef PLUGINS_AI_MASTER_OPTIONS_H
#define PLUGINS_AI_MASTER_OPTIONS_H

#include "plugins/ai/master/search/task.h"

#include <fiveline/plugin.h>

enum { OPTION_STRENGTH, OPTION_TIME, OPTION_THREADS, OPTION_STEP, OPTION_COUNT };

typedef struct {
    int values[OPTION_COUNT];
} Options;

extern const FivelineOption *const OPTION_LIST[OPTION_COUNT];

void options_init(Options *options);
void options_set(Options *options, const char *id, int value);

/* The search that a request asks for, at full strength. Its time starts now. */
Task options_task(const Options *options, const FivelineRequest *request, uint32_t increment_ms);
/* Makes such a task one for playing: varied in the opening, and only as strong as is set. */
void options_temper(const Options *options, const FivelineRequest *request, Task *task);
/* In how many moves of a hundred it overlooks the last stone. */
int options_lapse_percent(const Options *options);

#endif

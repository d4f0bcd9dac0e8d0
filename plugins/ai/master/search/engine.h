/* The whole engine: a table and the threads that search with it. */
#ifndef PLUGINS_AI_MASTER_SEARCH_ENGINE_H
#define PLUGINS_AI_MASTER_SEARCH_ENGINE_H

#include "plugins/ai/master/search/task.h"

typedef struct Engine Engine;

/* With a network it keeps within `memory` bytes, or about 4 MiB if that is more. NULL if memory
 * runs out. */
Engine *engine_create(uint64_t memory);
void engine_destroy(Engine *engine);

/* With one thread and no deadline, the same tasks after this give the same verdicts. */
void engine_forget(Engine *engine);
void engine_think(Engine *engine, const Task *task, SearchResult *result);

#endif

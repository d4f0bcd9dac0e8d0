/* The whole engine: a network, a table and the threads that search with them. */
#ifndef PLUGINS_AI_MASTER_SEARCH_ENGINE_H
#define PLUGINS_AI_MASTER_SEARCH_ENGINE_H

#include "plugins/ai/master/search/task.h"

#include <stddef.h>

typedef struct Engine Engine;

/* It keeps within `memory` bytes, or about 3 MiB if that is more. NULL if the weights are not
 * valid or memory runs out. */
Engine *engine_create(const void *weights, size_t weights_size, uint64_t memory);
void engine_destroy(Engine *engine);

/* With one thread and no deadline, the same tasks after this give the same verdicts. */
void engine_forget(Engine *engine);
void engine_think(Engine *engine, const Task *task, SearchResult *result);

#endif

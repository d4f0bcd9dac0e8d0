/* Iterative deepening, as each thread runs it. */
#ifndef PLUGINS_AI_MASTER_SEARCH_ROOT_H
#define PLUGINS_AI_MASTER_SEARCH_ROOT_H

#include "plugins/ai/master/search/searcher.h"

/* Searches until a limit is reached or the answer is certain. There is always a move. */
void root_search(Searcher *searcher, SearchResult *result);

#endif

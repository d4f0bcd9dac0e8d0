/* The network misjudges a move in much the same way all over the tree. So the search learns, as it
 * goes, by how much its results have differed from the network's score after each move. */
#ifndef PLUGINS_AI_MASTER_SEARCH_CORRECTION_H
#define PLUGINS_AI_MASTER_SEARCH_CORRECTION_H

#include "plugins/ai/master/search/searcher.h"

/* The network's score for the searcher's position, with what has been learnt. */
int correction_apply(Searcher *searcher, int guess);
/* A search to this depth has come out `error` above the corrected score. */
void correction_learn(Searcher *searcher, int error, int depth);

#endif

/* The networks in use. Each is read once, for all the instances that play its rule. Any thread. */
#ifndef PLUGINS_AI_MASTER_NETWORK_SHELF_H
#define PLUGINS_AI_MASTER_NETWORK_SHELF_H

#include "engine/base/problem.h"
#include "plugins/ai/master/network/weights.h"

/* From networks/RULE.weights in `folder`, which is the same in every call. NULL on failure. */
const Network *shelf_borrow(const char *folder, Rule rule, Problem *problem);
/* The last to give it back frees it. Accepts NULL. */
void shelf_give_back(const Network *network);

#endif

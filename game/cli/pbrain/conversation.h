/* Speaks the Gomocup protocol on standard input and output, for one AI. */
#ifndef GAME_CLI_PBRAIN_CONVERSATION_H
#define GAME_CLI_PBRAIN_CONVERSATION_H

#include "engine/host/catalog/entry.h"

/* Until END or the end of the input. It writes nothing to standard error, which some managers read
 * as part of the answer. */
bool conversation_run(const AiEntry *ai, uint64_t seed, Problem *problem);

#endif

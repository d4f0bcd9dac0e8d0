/* A file of weights. Five lines of text, padded with zeros, give the format's version, the rule,
 * the sizes, the architecture and a checksum; the numbers follow. */
#ifndef PLUGINS_AI_MASTER_NETWORK_FILE_H
#define PLUGINS_AI_MASTER_NETWORK_FILE_H

#include "engine/base/problem.h"
#include "plugins/ai/master/network/weights.h"

enum { WEIGHTS_HEADER_SIZE = 256 };

/* Both are for aligned_destroy, and NULL on failure. `rule` gets the rule that the file states. */
Weights *weights_read(const char *path, Rule *rule, Problem *problem);
Network *network_read(const char *path, Rule *rule, Problem *problem);

/* Whether there is nothing at `path` but weights, of any version. */
bool weights_may_replace(const char *path, Problem *problem);
bool weights_write(const char *path, const Weights *weights, Rule rule, Problem *problem);

#endif

/* The bytes of weights.bin. The build writes their definition. */
#ifndef PLUGINS_AI_MASTER_NETWORK_BUNDLED_H
#define PLUGINS_AI_MASTER_NETWORK_BUNDLED_H

#include <stddef.h>

extern const unsigned char BUNDLED_WEIGHTS[];
extern const size_t BUNDLED_WEIGHTS_SIZE;

#endif

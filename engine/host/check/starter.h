/* The AI half of `fiveline-cli new`. */
#ifndef ENGINE_HOST_CHECK_STARTER_H
#define ENGINE_HOST_CHECK_STARTER_H

#include "engine/host/catalog/entry.h"

/* Copies the example AI into `folder`, which must be new or empty, named after that folder. */
bool ai_write_starter(const char *folder, char id[ENTRY_ID_SIZE], Problem *problem);

#endif

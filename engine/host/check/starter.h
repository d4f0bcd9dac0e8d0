/* The AI half of `fiveline-cli new`. */
#ifndef ENGINE_HOST_CHECK_STARTER_H
#define ENGINE_HOST_CHECK_STARTER_H

#include "engine/host/catalog/entry.h"

typedef struct Starter Starter;

#define STARTER_LANGUAGES "c, cpp, rust or python"

/* In any letter case; NULL if there is none. */
const Starter *starter_for_language(const char *language);
/* Copies the example into `folder`, which must be new or empty, named after that folder. */
bool starter_write(const Starter *starter, const char *folder, char id[ENTRY_ID_SIZE],
                   Problem *problem);
/* The commands that build, check and install it, a line each; to be freed. */
char *starter_commands(const Starter *starter, const char *id);

#endif

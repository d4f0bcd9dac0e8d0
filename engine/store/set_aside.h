/* A stored file that cannot be used is kept, not overwritten. */
#ifndef ENGINE_STORE_SET_ASIDE_H
#define ENGINE_STORE_SET_ASIDE_H

#include "engine/base/problem.h"

/* Renames it to the first free NAME.aside-N. Returns that name, to be freed, or NULL. */
char *file_set_aside(const char *path, Problem *problem);

#endif

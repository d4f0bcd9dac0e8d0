/* Parts of Fiveline that load when they are first needed. They are built with the programs, so
 * their interfaces are private. */
#ifndef ENGINE_OS_PRIVATE_MODULE_H
#define ENGINE_OS_PRIVATE_MODULE_H

#include "engine/base/problem.h"

/* Returns what the function `entry` does: a struct whose first member is FIVELINE_VERSION. The
 * module is never unloaded, since libraries such as libcurl do not survive that. */
const void *private_module_load(const char *name, const char *entry, Problem *problem);

#endif

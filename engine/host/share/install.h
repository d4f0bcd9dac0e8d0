/* Puts a package among the user's themes or plugins, whole or not at all. */
#ifndef ENGINE_HOST_SHARE_INSTALL_H
#define ENGINE_HOST_SHARE_INSTALL_H

#include "engine/host/catalog/entry.h"
#include "engine/host/share/package.h"

#include <stdatomic.h>

typedef struct {
    char id[ENTRY_ID_SIZE]; /* the first, if a library holds several */
    bool is_theme;
    Problem note; /* something that the user should know, or "" */
} Installed;

/* For an AI: refuses one that cannot run on this system, and otherwise words what to ask first. */
bool install_question(const Package *package, Problem *question, Problem *problem);

/* An AI is run to learn its id, so ask first. A theme is loaded as the window would load it. Either
 * may take some seconds, unless `stop` (or NULL) is set. */
bool install_package(const Package *package, const atomic_bool *stop, Installed *installed,
                     Problem *problem);

#endif

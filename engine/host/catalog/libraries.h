/* Plugin libraries as files. */
#ifndef ENGINE_HOST_CATALOG_LIBRARIES_H
#define ENGINE_HOST_CATALOG_LIBRARIES_H

#include "engine/base/problem.h"

#include <glib.h>

/* "Linux" or "Windows", by the file's extension; NULL if it is no library's. */
const char *library_system(const char *path);
bool library_is_foreign(const char *path);
void library_refuse_foreign(const char *name, const char *system, Problem *reason);

/* A folder that was installed from a package lists its plugins, since the other libraries in it are
 * only what those need. NULL for any other folder. */
GStrv library_list_read(const char *folder);
bool library_list_write(const char *folder, const GPtrArray *names, Problem *problem);

#endif

/* Collects a package's files from a folder. */
#ifndef ENGINE_HOST_SHARE_GATHER_H
#define ENGINE_HOST_SHARE_GATHER_H

#include "engine/host/share/contents.h"

/* Leaves out hidden files and zip archives at the top. Of an AI's build folders it takes only the
 * plugins and Gomocup programs, and puts them at the top. A link out of the folder is refused. */
bool gather_folder(const char *folder, bool is_ai, GPtrArray *files, Problem *problem);
/* One file, under its own name. */
bool gather_file(const char *path, GPtrArray *files, Problem *problem);

#endif

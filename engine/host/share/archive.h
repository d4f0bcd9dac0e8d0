/* A package's files as a zip archive. */
#ifndef ENGINE_HOST_SHARE_ARCHIVE_H
#define ENGINE_HOST_SHARE_ARCHIVE_H

#include "engine/host/share/contents.h"

/* By its name, or else by its first bytes. */
bool archive_is_zip(const char *path);

/* Adds all but hidden files to `files`. Every entry is judged before any is inflated. If they all
 * lie in one folder, it is taken off their names and set in `folder`, to be freed. */
bool archive_read(const char *path, GPtrArray *files, char **folder, Problem *problem);

/* Puts the files in `folder` within the archive. */
bool archive_write(const char *path, const GPtrArray *files, const char *folder, Problem *problem);

#endif

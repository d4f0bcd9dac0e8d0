/* Installs a theme folder that was dropped on the window. */
#ifndef ENGINE_THEME_INSTALL_H
#define ENGINE_THEME_INSTALL_H

#include "engine/base/problem.h"
#include "engine/theme/id.h"

/* Whether `path` is a folder with a theme.cfg, or that file. */
bool theme_is_folder(const char *path);

/* Checks the theme at `path` (as above), then copies it into `themes_folder`, which is made if need
 * be, and gives its id. Nothing is overwritten: an identical installed theme is reused, and a
 * different one of that name makes this one NAME-2. The caller then scans for themes again. */
bool theme_install(const char *path, const char *themes_folder, char id[THEME_ID_SIZE],
                   Problem *problem);

#endif

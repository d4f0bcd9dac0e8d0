/* The files of a theme folder, and nothing outside it. */
#ifndef ENGINE_THEME_FILES_H
#define ENGINE_THEME_FILES_H

#include "engine/base/file.h"

#define THEME_CONFIG_NAME "theme.cfg"

enum { THEME_ENTRIES_MAX = 512, THEME_DEPTH_MAX = 6 };

/* The folder that `path` is, or whose theme.cfg it is, with no separator at the end. */
Path theme_folder_of(const char *path);

/* Finds a file that a theme names. As on Windows, either slash will do and so will any letter
 * case. The problem follows the name: "leaves the theme's folder". */
bool theme_find_file(const char *folder, const char *name, Path *path, Problem *problem);

/* `name` is relative to the folder. Returning false ends the walk. */
typedef bool (*ThemeFileFn)(void *context, const char *name, const FileInfo *info);

/* Visits every file in order of name, but for hidden ones and links that leave the folder.
 * False if `visit` said so, or with a problem if the folder is unreadable or past the limits. */
bool theme_walk_files(const char *folder, ThemeFileFn visit, void *context, Problem *problem);

#endif

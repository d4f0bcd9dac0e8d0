/* The files of a theme folder, and nothing outside it. */
#ifndef ENGINE_THEME_FILES_H
#define ENGINE_THEME_FILES_H

#include "engine/os/file.h"

#define THEME_CONFIG_NAME "theme.cfg"
/* Under FOLDER_SHARE. */
#define THEME_BUNDLED_FOLDERS "assets/themes"

enum { THEME_ENTRIES_MAX = 512, THEME_DEPTH_MAX = 6, THEME_BYTES_MAX = 64 << 20 };

/* The folder that `path` is, or whose theme.cfg it is, with no separator at the end. To be freed.
 */
char *theme_folder_path(const char *path);

/* Finds a file that a theme names. As on Windows, either slash will do and so will any letter
 * case. Returns its path, to be freed, or NULL with a problem that calls it `subject`. */
char *theme_find_file(const char *folder, const char *name, const char *subject, Problem *problem);

/* Whether `path` exists and, with its links followed, lies in the folder. */
bool theme_holds_path(const char *real_folder, const char *path);

/* False if the file of that theme is a program, by its name or its first bytes. */
bool theme_file_is_data(const char *theme, const char *name, const char *bytes, size_t size,
                        Problem *problem);

/* Copies `name` from one folder to the other, where it must be new. Makes its subfolders. */
bool theme_copy_file(const char *from, const char *to, const char *name, Problem *problem);

/* `name` is relative to the folder. Returning false ends the walk. */
typedef bool (*ThemeFileFn)(void *context, const char *name, const FileInfo *info);

/* Visits every file in order of name, but for hidden ones and links that leave the folder.
 * False if `visit` said so, or with a problem if the folder is unreadable or past the limits. */
bool theme_walk_files(const char *folder, ThemeFileFn visit, void *context, Problem *problem);

#endif

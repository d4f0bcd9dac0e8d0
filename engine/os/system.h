/* What posix/ and windows/ give to file.c, folder.c and paths.c, and to nothing outside engine/os.
 */
#ifndef ENGINE_OS_SYSTEM_H
#define ENGINE_OS_SYSTEM_H

#include <stdbool.h>
#include <stdio.h>

/* One of the user's folders, by its XDG variable and its usual place under the home folder. */
char *system_user_folder(const char *variable, const char *under_home);
/* The path as a library that opens files with the C runtime needs it. */
char *system_narrow_path(const char *path);
/* The language of the desktop, where the environment does not tell it; or NULL. To be freed. */
char *system_display_locale(void);
bool system_is_link(const char *path);

/* These set errno when they fail. */

/* The file that writing to `path` would reach, which need not exist. To be freed. */
char *system_follow_links(const char *path);
/* Mode "xb" makes a file that must be new, and that is not abandoned while it is open. */
FILE *system_open(const char *path, const char *mode);
bool system_is_abandoned(const char *path);
void system_copy_permissions(const char *from, FILE *to);
bool system_rename(const char *from, const char *to);
bool system_remove(const char *path);
/* errno is EEXIST if somebody holds it. */
struct FileLock *system_lock(const char *path);

#endif

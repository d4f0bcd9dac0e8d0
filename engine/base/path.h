/* Paths, always UTF-8. A path that is too long or unknown becomes "", which no file function
 * accepts, so chains such as path_join(path_state_folder().text, "match.cfg") need no checks.
 * `.text` of a returned Path lives only to the end of the statement: keep the Path instead. */
#ifndef ENGINE_BASE_PATH_H
#define ENGINE_BASE_PATH_H

#include "engine/base/problem.h"
#include "engine/os/paths.h"

enum { PATH_TEXT_MAX = 4096 };

typedef struct {
    char text[PATH_TEXT_MAX];
} Path;

Path path_from(const char *text);
Path path_format(const char *format, ...) PRINTF_LIKE(1, 2);
Path path_join(const char *folder, const char *name);
/* "a/b" gives "a", and "b" gives ".". */
Path path_dirname(const char *path);
/* These two point into `path`. The extension includes its dot, and is "" if there is none. */
const char *path_basename(const char *path);
const char *path_extension(const char *path);
bool path_is_separator(char c);
bool path_is_absolute(const char *path);
/* Absolute, with links resolved; "" if it does not exist. */
Path path_real(const char *path);
/* An environment variable; "" if it is not set. */
Path path_environment(const char *name);
/* Sets a variable, or removes it if `value` is NULL. Only while there is one thread. */
void path_set_environment(const char *name, const char *value);

/* The user's folders, which may not exist yet. On Windows all three are %APPDATA%\Fiveline. */
Path path_config_folder(void); /* fiveline.cfg */
Path path_state_folder(void);  /* the saved match, the server's database */
Path path_data_folder(void);   /* plugins/, themes/, games/ */

/* The program's own files. The prefix is the folder above the executable's. */
Path path_executable(void);
Path path_prefix(void);
Path path_private_folder(void); /* lib/fiveline */
Path path_bundled_folder(void); /* lib/fiveline/bundled */
Path path_plugin_host(void);    /* lib/fiveline/fiveline-plugin-host */
Path path_share_folder(void);   /* share/fiveline */

/* System-wide folders, which other packages fill. */
Path path_system_plugins_folder(void); /* lib/fiveline/plugins */
Path path_system_themes_folder(void);  /* share/fiveline/themes */

#endif

/* Where the user's files and the program's own are. Paths are UTF-8 on Windows, and results are to
 * be freed. */
#ifndef ENGINE_OS_PATHS_H
#define ENGINE_OS_PATHS_H

#include <stdbool.h>

typedef enum {
    /* The user's, which may not exist yet. On Windows all three are %APPDATA%\Fiveline. */
    FOLDER_CONFIG, /* fiveline.cfg */
    FOLDER_STATE,  /* the saved match, the server's database */
    FOLDER_DATA,   /* plugins/, themes/, games/ */
    /* The program's, found from its executable. */
    FOLDER_PREFIX,
    FOLDER_PRIVATE, /* lib/fiveline: the plugin host, bundled/, and other packages' plugins/ */
    FOLDER_SHARE    /* share/fiveline: art, locale/, and other packages' themes/ */
} KnownFolder;

extern const char PATH_LIBRARY_SUFFIX[]; /* ".so" or ".dll" */
extern const char PATH_PROGRAM_SUFFIX[]; /* "" or ".exe" */

/* `name` in that folder, or with NULL the folder itself. */
char *path_in(KnownFolder folder, const char *name);
char *path_of_executable(void);
/* Absolute, with links resolved; NULL if it does not exist. */
char *path_resolve(const char *path);
/* In any letter case. `extension` is such as ".sgf". */
bool path_has_extension(const char *path, const char *extension);

#endif

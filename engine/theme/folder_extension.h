/* How the host reaches theme folders: an extension of the bundled `folder` plugin as a whole
 * (FivelinePlugin.get_extension). It is private, so it may change with the game. */
#ifndef ENGINE_THEME_FOLDER_EXTENSION_H
#define ENGINE_THEME_FOLDER_EXTENSION_H

#include <fiveline/plugin.h>

#define THEME_FOLDERS_EXTENSION "fiveline.private.theme-folders/2"

/* A folder that holds a theme.cfg. The strings live for the call. */
typedef struct {
    const char *folder;
    const char *id;   /* from the folder's name: "My Theme" is my-theme; always a valid id */
    const char *name; /* the folder's name, unless theme.cfg gives one */
    const char *description;
    const char *extends; /* the id of the theme that it starts from, or "" */
    const char *problem; /* why theme.cfg is of no use, with its line, or NULL */
} ThemeFolder;

typedef void (*ThemeFolderFn)(void *context, const ThemeFolder *theme);

typedef struct {
    /* Calls `found` for each theme folder directly inside `parent`, which need not exist. It opens
     * only theme.cfg, so describe may still fail. List broken ones too: they may be mended. */
    void (*list)(const char *parent, ThemeFolderFn found, void *context);
    /* As FivelineTheme.describe. Problems name the file and line. */
    int32_t (*describe)(const char *folder, const FivelineThemeSink *sink);
} ThemeFolders;

#endif

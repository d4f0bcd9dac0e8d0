/* A plugin library, open in this process. Only a bundled one, unless this is the child. */
#ifndef ENGINE_HOST_CATALOG_MODULE_H
#define ENGINE_HOST_CATALOG_MODULE_H

#include "engine/host/catalog/manifest.h"
#include "engine/os/library.h"
#include "engine/theme/folder_extension.h"

typedef struct {
    Library *library;
    const FivelinePlugin *plugin;
    FivelineHost host;
    char log_source[ENTRY_ID_SIZE];
    char *folder;
    char *assets;
    Manifest manifest; /* in the order of the plugin's own lists; stays the last member */
} Module;

/* The problem names the file. */
Module *module_open(const char *path, Problem *problem);
/* Accepts NULL. */
void module_close(Module *module);

/* What a plugin last logged on this thread, since the last call; empty if nothing. */
Problem module_take_last_logged(void);

/* As FivelineTheme.describe, for the theme with that id. */
int32_t module_describe_theme(Module *module, const char *id, const FivelineThemeSink *sink);

/* The bundled plugin that reads theme folders, and its extension. */
Module *module_open_theme_folders(const ThemeFolders **folders, Problem *problem);

/* Both are to be freed. */
char *bundled_plugin_path(const char *id);
/* The game's own sprites and sounds. */
char *assets_folder(void);

#endif

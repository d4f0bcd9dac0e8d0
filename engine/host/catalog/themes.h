/* Loads themes: bundled ones and folders in this process, other libraries through a child. */
#ifndef ENGINE_HOST_CATALOG_THEMES_H
#define ENGINE_HOST_CATALOG_THEMES_H

#include "engine/host/catalog/art.h"
#include "engine/host/catalog/catalog.h"
#include "engine/theme/authoring.h"

/* On success the caller frees `look`; on failure it is untouched. Any thread. Someone else's
 * library or art may block this for a few seconds, unless `stop` (or NULL) is set. */
bool theme_load(const ThemeEntry *theme, ArtUse use, const atomic_bool *stop, Look *look,
                Problem *problem);

/* An entry for a folder that need not be installed. */
bool theme_entry_of_folder(const char *path, ThemeEntry *theme, Problem *problem);

/* All that `fiveline-cli check` has to say of it. False if anything failed. */
bool theme_check(const ThemeEntry *theme, ThemeFindingFn report, void *context);

/* Changes when one of the theme's files does, or one of a theme that it extends in `catalog` (or
 * NULL). Cheap enough to ask twice a second. */
uint64_t theme_stamp(const ThemeEntry *theme, const Catalog *catalog);

#endif

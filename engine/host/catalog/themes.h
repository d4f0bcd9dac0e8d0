/* Loads themes: bundled ones and folders in this process, other libraries through a child. */
#ifndef ENGINE_HOST_CATALOG_THEMES_H
#define ENGINE_HOST_CATALOG_THEMES_H

#include "engine/host/catalog/art.h"
#include "engine/host/catalog/entry.h"

/* On success the caller frees `look`; on failure it is untouched. Any thread. Someone else's
 * library or art may block this for a few seconds, unless `stop` (or NULL) is set. */
bool theme_load(const ThemeEntry *theme, ArtUse use, const atomic_bool *stop, Look *look,
                Problem *problem);

/* The same, with nothing decoded. `unknown` names the first value that was passed over, or is "".
 */
bool theme_load_for_author(const ThemeEntry *theme, Look *look, Problem *unknown, Problem *problem);

/* Changes when one of the theme's files does. Cheap enough to ask twice a second. */
uint64_t theme_stamp(const ThemeEntry *theme);

#endif

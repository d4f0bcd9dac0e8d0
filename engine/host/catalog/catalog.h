/* Every AI and theme that is installed, and why any was refused. */
#ifndef ENGINE_HOST_CATALOG_CATALOG_H
#define ENGINE_HOST_CATALOG_CATALOG_H

#include "engine/host/catalog/entry.h"
#include "engine/store/settings.h"

/* The entries hold no pointers: copy them freely. Assigning a Catalog moves it; free it once. */
typedef struct {
    AiEntry *ais; /* by rank, then id */
    int ai_count;
    ThemeEntry *themes; /* by rank, then id */
    int theme_count;
    Refusal *refusals; /* also values in the settings that do not suit an AI's options */
    int refusal_count;
} Catalog;

/* All that needs no child process: bundled plugins, theme folders and Gomocup programs. It takes
 * a few milliseconds. `settings` may be NULL, here and below. */
void catalog_scan_quick(Catalog *catalog, const Settings *settings);

/* That, and other people's libraries. One that hangs while loading costs a few seconds, so a
 * window runs this on a thread. Another thread may set `stop` (or it is NULL) to cut it short. */
void catalog_scan(Catalog *catalog, const Settings *settings, const atomic_bool *stop);

void catalog_free(Catalog *catalog);

/* NULL if there is none. */
const AiEntry *catalog_find_ai(const Catalog *catalog, const char *id);
const ThemeEntry *catalog_find_theme(const Catalog *catalog, const char *id);

/* Changes when a plugin or theme folder is added, removed or rebuilt, or a theme.cfg is saved.
 * It opens no file, so it is cheap enough to ask twice a second. */
uint64_t catalog_stamp(void);

#endif

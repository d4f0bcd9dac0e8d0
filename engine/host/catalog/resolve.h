/* From what a command line says to an entry. */
#ifndef ENGINE_HOST_CATALOG_RESOLVE_H
#define ENGINE_HOST_CATALOG_RESOLVE_H

#include "engine/host/catalog/entry.h"
#include "engine/store/settings.h"

/* Finds what a command line names: an id or a library's path, either with `:option=value,...`
 * after it, or `pbrain:PATH`. It scans only as far as it must. `settings` may be NULL. */
bool ai_resolve(const char *spec, const Settings *settings, AiEntry *ai, Problem *problem);

/* The same, but a library that crashes, hangs or floods while loading is found too: `ai` is then
 * just named after the file, and `fault` has the cause. For a sound one its kind is FAULT_NONE. */
bool ai_resolve_even_broken(const char *spec, const Settings *settings, AiEntry *ai, Fault *fault);

/* An installed theme. False if there is none with that id. */
bool theme_resolve(const char *id, ThemeEntry *theme);

#endif

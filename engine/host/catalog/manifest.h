/* What a library declares, checked and copied out as entries. */
#ifndef ENGINE_HOST_CATALOG_MANIFEST_H
#define ENGINE_HOST_CATALOG_MANIFEST_H

#include "engine/host/catalog/entry.h"

enum { MANIFEST_ENTRIES_MAX = 32 };

/* Large: keep it off the stack, and leave the unused entries untouched, since clearing them would
 * be most of a scan's time. The entries' paths and origins are left for the caller. */
typedef struct {
    int ai_count;
    int theme_count;
    ThemeEntry themes[MANIFEST_ENTRIES_MAX];
    AiEntry ais[MANIFEST_ENTRIES_MAX];
} Manifest;

/* The problem tells the plugin's author what to fix. */
bool manifest_read(const FivelinePlugin *plugin, Manifest *manifest, Problem *problem);

/* For one that came from a child, whose memory a plugin may have spoilt: makes its texts safe and
 * checks its numbers again. */
bool manifest_verify(Manifest *manifest, Problem *problem);

/* NULL if the AI does not have it. */
const void *manifest_extension(const FivelineAi *ai, const char *name);

#endif

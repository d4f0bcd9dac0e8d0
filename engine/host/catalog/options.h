/* An AI's options and the settings. The rest is declared in player.h. */
#ifndef ENGINE_HOST_CATALOG_OPTIONS_H
#define ENGINE_HOST_CATALOG_OPTIONS_H

#include "engine/host/run/player.h"

/* As ai_apply_settings, with a warning for every value that is bad or has no such option. */
void options_apply(AiEntry *ai, const Settings *settings, SettingsWarnings *warnings);

#endif

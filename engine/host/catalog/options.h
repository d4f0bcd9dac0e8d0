/* Between an AI's options and the settings. */
#ifndef ENGINE_HOST_CATALOG_OPTIONS_H
#define ENGINE_HOST_CATALOG_OPTIONS_H

#include "engine/host/catalog/entry.h"
#include "engine/store/settings.h"

/* Gives the options the values that the settings have for them (`settings` may be NULL), and the
 * rest their defaults. A scan has done this already. False, with the first, if a value was bad:
 * that one keeps its default. */
bool ai_apply_settings(AiEntry *ai, const Settings *settings, Problem *problem);

/* The same, with every warning. */
void options_apply(AiEntry *ai, const Settings *settings, SettingsWarnings *warnings);

/* Puts `option->value` into the settings, ready for settings_save. False if they are full. */
bool ai_store_option(const AiEntry *ai, const AiOption *option, Settings *settings);

#endif

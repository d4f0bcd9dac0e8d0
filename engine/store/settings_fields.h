/* What reading and saving the settings share. */
#ifndef ENGINE_STORE_SETTINGS_FIELDS_H
#define ENGINE_STORE_SETTINGS_FIELDS_H

#include "engine/store/config_text.h"
#include "engine/store/settings.h"

enum { SETTINGS_VERSION = 1, SETTINGS_FIELD_COUNT = 14 };

typedef enum { FIELD_SWITCH, FIELD_NUMBER, FIELD_BOARD_SIZE, FIELD_SCALE, FIELD_ID } FieldType;

/* A plain setting, and where it sits in Settings. */
typedef struct {
    const char *name;
    size_t offset;
    FieldType type;
    int min, max;
} SettingsField;

extern const SettingsField SETTINGS_FIELDS[SETTINGS_FIELD_COUNT];

/* Leaves the settings alone if the value does not suit the field. */
bool settings_read_field(const ConfigText *file, const config_setting_t *setting,
                         const SettingsField *field, Settings *settings, Problem *problem);
bool settings_is_id(const char *text);
/* `warnings` may be NULL. */
void settings_warn(SettingsWarnings *warnings, const Problem *warning);

/* NULL if there is none. */
const AiSetting *settings_find_option(const Settings *settings, const char *ai, const char *option);
/* Adds or replaces. Returns false if there is no room. */
bool settings_put_option(Settings *settings, const char *ai, const char *option, const char *value,
                         int line);

#endif

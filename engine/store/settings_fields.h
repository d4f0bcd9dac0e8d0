/* What reading and saving the settings share. */
#ifndef ENGINE_STORE_SETTINGS_FIELDS_H
#define ENGINE_STORE_SETTINGS_FIELDS_H

#include "engine/store/config_text.h"
#include "engine/store/settings.h"

enum { SETTINGS_VERSION = 1 };

typedef enum {
    FIELD_SWITCH,
    FIELD_NUMBER,
    FIELD_SCALE,
    /* The rest are written in quotes. */
    FIELD_ID,
    FIELD_NAME,
    FIELD_ADDRESS,
    FIELD_RULE,
    FIELD_OPENING,
    FIELD_CLOCK,
    FIELD_OPENER,
    FIELD_LANGUAGE,
} FieldType;

/* A plain setting, and where it sits in Settings. */
typedef struct {
    const char *name;
    size_t offset;
    FieldType type;
    int min, max;
} SettingsField;

/* Ends with {0}. */
extern const SettingsField SETTINGS_FIELDS[];

/* Leaves the settings alone if the value does not suit the field. */
bool settings_read_field(const ConfigText *file, const config_setting_t *setting,
                         const SettingsField *field, Settings *settings, Problem *problem);
/* One value of FIELD_NAME or a later type. */
bool settings_read_text(const ConfigText *file, const config_setting_t *setting, FieldType type,
                        void *value, Problem *problem);
/* The value as it is written, without quotes. To be freed. */
char *settings_field_text(const Settings *settings, const SettingsField *field);
bool settings_is_id(const char *text);
/* `warnings` may be NULL. */
void settings_warn(SettingsWarnings *warnings, const Problem *warning);

/* NULL if there is none. */
const AiSetting *settings_find_option(const Settings *settings, const char *ai, const char *option);
/* Adds or replaces. Returns false if there is no room. */
bool settings_put_option(Settings *settings, const char *ai, const char *option, const char *value,
                         int line);

#endif

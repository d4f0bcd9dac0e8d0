/* The settings, as docs/settings.md describes them. */
#ifndef ENGINE_STORE_SETTINGS_H
#define ENGINE_STORE_SETTINGS_H

#include "engine/base/language.h"
#include "engine/base/problem.h"
#include "engine/rules/match.h"

#include <fiveline/plugin.h>

enum {
    SETTINGS_OPTIONS_MAX = 128,
    SETTINGS_PROGRAMS_MAX = 24,
    SETTINGS_VALUE_SIZE = 64,
    SETTINGS_PATH_SIZE = 1024,
    SETTINGS_ADDRESS_SIZE = 512,
    SETTINGS_WARNINGS_MAX = 12,
    SETTINGS_TEXT_SIZE_MIN = 100,
    SETTINGS_TEXT_SIZE_MAX = 200,
    SETTINGS_NAME_LENGTH_MAX = 32, /* in characters */
    SETTINGS_NAME_SIZE = 4 * SETTINGS_NAME_LENGTH_MAX + 1,
};

/* ai = { master = { strength = 3; }; }; Only the AI knows the type, so the value is kept as text:
 * "3", "true" or a choice's name. */
typedef struct {
    char ai[ID_SIZE];
    char option[ID_SIZE];
    char value[SETTINGS_VALUE_SIZE];
    int line; /* in the user's file, or 0 */
} AiSetting;

/* gomocup = { rapfi = "/opt/rapfi/pbrain-rapfi"; }; */
typedef struct {
    char id[ID_SIZE];
    char path[SETTINGS_PATH_SIZE]; /* a relative one is already joined to the file's folder */
} GomocupProgram;

/* Plain data: copy it freely. */
typedef struct {
    Rule rule;
    int board_size;
    Opening opening;
    Clock clock;
    Opener opener;
    char names[2][SETTINGS_NAME_SIZE];  /* the players', by Seat; "" if none is given */
    char server[SETTINGS_ADDRESS_SIZE]; /* where a match was last hosted; "" if nowhere */
    bool mark_forbidden;
    bool confirm_on_touch;
    bool confirm_on_mouse;
    bool new_match;
    char opponent[ID_SIZE]; /* OPPONENT_HUMAN or an AI's id */
    char level[ID_SIZE];    /* the AI last chosen */
    int master_step;        /* of the ladder, when Master was last chosen; 0 if it never was */
    int think_time_ms;
    char theme[ID_SIZE];
    bool sound;
    int volume; /* 0 to 100 */
    bool music;
    int music_volume; /* likewise */
    bool reduced_motion;
    char language[LANGUAGE_CODE_SIZE]; /* LANGUAGE_AUTO or a code */
    int text_size;                     /* in percent */
    int scale;                         /* in percent, or 0 to follow the desktop */
    int window_width, window_height;
    int option_count;
    AiSetting options[SETTINGS_OPTIONS_MAX];
    int program_count;
    /* Read, never saved. The spare place is for one from the command line. */
    GomocupProgram programs[SETTINGS_PROGRAMS_MAX + 1];
    bool unreadable; /* the user's file was refused whole, so these values are not their wish */
    char path[SETTINGS_PATH_SIZE]; /* the user's file; "" if it would not fit */
} Settings;

/* Sentences that start with file and line. When there are too many, the last one says so. */
typedef struct {
    int count;
    Problem items[SETTINGS_WARNINGS_MAX];
} SettingsWarnings;

void settings_defaults(Settings *settings);

/* Always valid: the opening is free where the one that is set does not go with the rest. */
Terms settings_terms(const Settings *settings);
void settings_set_terms(Settings *settings, Terms terms);
/* Cleans and trims the name. Returns false, and changes nothing, if it is too long. */
bool settings_set_name(Settings *settings, Seat seat, const char *name);

/* The defaults, then the installed fiveline.cfg, then the file at `path`, or the user's if that is
 * NULL. The settings are always usable. `warnings` may be NULL. */
void settings_load(Settings *settings, const char *path, SettingsWarnings *warnings);

/* Writes the values in which `after` differs from `before` into the present text of after->path,
 * and keeps all else. A file that cannot be read or parsed is left as it is, with a problem. */
bool settings_save(const Settings *before, const Settings *after, Problem *problem);

/* The value for an option that an AI declares, or its default. Returns false, with the default and
 * a warning, if the stored value does not suit the option. */
bool settings_option(const Settings *settings, const char *ai, const FivelineOption *option,
                     int32_t *value, Problem *warning);
/* Returns false if there is no room for one more. */
bool settings_set_option(Settings *settings, const char *ai, const FivelineOption *option,
                         int32_t value);
/* Adds a warning for each stored option of `ai` that is not among `options` or does not suit it. */
void settings_check_options(const Settings *settings, const char *ai,
                            const FivelineOption *const *options, int count,
                            SettingsWarnings *warnings);

#endif

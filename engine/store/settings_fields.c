#include "engine/store/settings_fields.h"

#include "engine/base/spelling.h"
#include "engine/base/text.h"

#include <string.h>

#define MEMBER(name) #name, offsetof(Settings, name)

const SettingsField SETTINGS_FIELDS[SETTINGS_FIELD_COUNT] = {
    {MEMBER(board_size), FIELD_BOARD_SIZE, 0, 0},
    {MEMBER(confirm_on_touch), FIELD_SWITCH, 0, 0},
    {MEMBER(confirm_on_mouse), FIELD_SWITCH, 0, 0},
    {MEMBER(new_match), FIELD_SWITCH, 0, 0},
    {MEMBER(opponent), FIELD_ID, 0, 0},
    {MEMBER(level), FIELD_ID, 0, 0},
    {MEMBER(think_time_ms), FIELD_NUMBER, 10, 600000},
    {MEMBER(theme), FIELD_ID, 0, 0},
    {MEMBER(sound), FIELD_SWITCH, 0, 0},
    {MEMBER(volume), FIELD_NUMBER, 0, 100},
    {MEMBER(reduced_motion), FIELD_SWITCH, 0, 0},
    {MEMBER(scale), FIELD_SCALE, 0, 0},
    {MEMBER(window_width), FIELD_NUMBER, 200, 16384},
    {MEMBER(window_height), FIELD_NUMBER, 200, 16384},
};

void settings_defaults(Settings *settings)
{
    *settings = (Settings){
        .board_size = BOARD_DEFAULT_SIZE,
        .confirm_on_touch = true,
        .opponent = OPPONENT_HUMAN,
        .level = "steady",
        .think_time_ms = 1000,
        .theme = "wood",
        .sound = true,
        .volume = 70,
        .window_width = 1280,
        .window_height = 800,
    };
}

bool settings_is_id(const char *text)
{
    size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_-");
    return text[0] >= 'a' && text[0] <= 'z' && text[length] == '\0' && length < ID_SIZE;
}

static bool read_id(const ConfigText *file, const config_setting_t *setting, char *id,
                    Problem *problem)
{
    char text[ID_SIZE * 2];
    text_copy(text, sizeof text, config_setting_get_string(setting));
    spelling_lower(text);
    if (!settings_is_id(text))
        return config_text_expected(file, setting, "an id, as 'fiveline-cli plugins' lists them",
                                    problem);
    memset(id, 0, ID_SIZE);
    text_copy(id, ID_SIZE, text);
    return true;
}

static bool read_board_size(const ConfigText *file, const config_setting_t *setting, int *size,
                            Problem *problem)
{
    int typed = 0;
    config_text_int(file, setting, BOARD_MIN_SIZE, BOARD_MAX_SIZE, &typed, NULL);
    if (typed != BOARD_DEFAULT_SIZE && typed != BOARD_MIN_SIZE)
        return config_text_expected(file, setting, "15 or 9", problem);
    *size = typed;
    return true;
}

/* Desktops give it as 1.5 or as 150, and so may the user. */
static bool read_scale(const ConfigText *file, const config_setting_t *setting, int *percent,
                       Problem *problem)
{
    char word[ID_SIZE] = "";
    double number = -1;
    if (config_setting_get_string(setting) && read_id(file, setting, word, NULL) &&
        strcmp(word, "auto") == 0)
        number = 0;
    else
        config_text_number(file, setting, 0, 400, &number, NULL);
    number *= number <= 4 ? 100 : 1;
    if (number != 0 && number < 100)
        return config_text_expected(file, setting, "\"auto\" or a number from 1 to 4", problem);
    *percent = (int)(number + 0.5);
    return true;
}

bool settings_read_field(const ConfigText *file, const config_setting_t *setting,
                         const SettingsField *field, Settings *settings, Problem *problem)
{
    void *value = (char *)settings + field->offset;
    switch (field->type) {
    case FIELD_SWITCH:
        return config_text_bool(file, setting, value, problem);
    case FIELD_NUMBER:
        return config_text_int(file, setting, field->min, field->max, value, problem);
    case FIELD_BOARD_SIZE:
        return read_board_size(file, setting, value, problem);
    case FIELD_SCALE:
        return read_scale(file, setting, value, problem);
    default:
        return read_id(file, setting, value, problem);
    }
}

void settings_warn(SettingsWarnings *warnings, const Problem *warning)
{
    if (!warnings)
        return;
    if (warnings->count < SETTINGS_WARNINGS_MAX)
        warnings->items[warnings->count++] = *warning;
    else
        problem_set(&warnings->items[SETTINGS_WARNINGS_MAX - 1],
                    "The settings have more faults than can be listed.");
}

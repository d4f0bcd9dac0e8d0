#include "engine/store/settings_fields.h"

#include "engine/base/i18n.h"
#include "engine/base/text.h"
#include "engine/words/terms.h"

#include <math.h>
#include <string.h>

#define MEMBER(name) #name, offsetof(Settings, name)

const SettingsField SETTINGS_FIELDS[] = {
    {MEMBER(rule), FIELD_RULE, 0, 0},
    {MEMBER(board_size), FIELD_NUMBER, BOARD_MIN_SIZE, BOARD_MAX_SIZE},
    {MEMBER(opening), FIELD_OPENING, 0, 0},
    {MEMBER(clock), FIELD_CLOCK, 0, 0},
    {MEMBER(opener), FIELD_OPENER, 0, 0},
    {"player_one", offsetof(Settings, names[SEAT_ONE]), FIELD_NAME, 0, 0},
    {"player_two", offsetof(Settings, names[SEAT_TWO]), FIELD_NAME, 0, 0},
    {MEMBER(server), FIELD_ADDRESS, 0, 0},
    {MEMBER(mark_forbidden), FIELD_SWITCH, 0, 0},
    {MEMBER(confirm_on_touch), FIELD_SWITCH, 0, 0},
    {MEMBER(confirm_on_mouse), FIELD_SWITCH, 0, 0},
    {MEMBER(new_match), FIELD_SWITCH, 0, 0},
    {MEMBER(opponent), FIELD_ID, 0, 0},
    {MEMBER(level), FIELD_ID, 0, 0},
    {MEMBER(master_step), FIELD_NUMBER, 0, 99},
    {MEMBER(think_time_ms), FIELD_NUMBER, 10, 600000},
    {MEMBER(theme), FIELD_ID, 0, 0},
    {MEMBER(sound), FIELD_SWITCH, 0, 0},
    {MEMBER(volume), FIELD_NUMBER, 0, 100},
    {MEMBER(music), FIELD_SWITCH, 0, 0},
    {MEMBER(music_volume), FIELD_NUMBER, 0, 100},
    {MEMBER(reduced_motion), FIELD_SWITCH, 0, 0},
    {MEMBER(language), FIELD_LANGUAGE, 0, 0},
    {MEMBER(text_size), FIELD_NUMBER, SETTINGS_TEXT_SIZE_MIN, SETTINGS_TEXT_SIZE_MAX},
    {MEMBER(scale), FIELD_SCALE, 0, 0},
    {MEMBER(window_width), FIELD_NUMBER, 200, 16384},
    {MEMBER(window_height), FIELD_NUMBER, 200, 16384},
    {0},
};

void settings_defaults(Settings *settings)
{
    *settings = (Settings){
        .board_size = BOARD_DEFAULT_SIZE,
        .mark_forbidden = true,
        .confirm_on_touch = true,
        .opponent = OPPONENT_HUMAN,
        .level = "steady",
        .think_time_ms = 1000,
        .theme = "wood",
        .sound = true,
        .volume = 70,
        .music_volume = 50,
        .language = LANGUAGE_AUTO,
        .text_size = 100,
        .window_width = 1280,
        .window_height = 800,
    };
}

Terms settings_terms(const Settings *settings)
{
    Terms terms = {settings->rule, settings->board_size, settings->opening, settings->clock};
    if (!terms_are_valid(terms))
        terms.opening = OPENING_FREE;
    return terms;
}

void settings_set_terms(Settings *settings, Terms terms)
{
    settings->rule = terms.rule;
    settings->board_size = terms.size;
    settings->opening = terms.opening;
    settings->clock = terms.clock;
}

/* Leaves the name alone if the new one is too long. */
static bool put_name(char name[SETTINGS_NAME_SIZE], const char *typed)
{
    g_autofree char *clean = g_strstrip(text_clean(typed));
    if (g_utf8_strlen(clean, -1) > SETTINGS_NAME_LENGTH_MAX)
        return false;
    memset(name, 0, SETTINGS_NAME_SIZE);
    return text_copy(name, SETTINGS_NAME_SIZE, clean);
}

bool settings_set_name(Settings *settings, Seat seat, const char *name)
{
    return put_name(settings->names[seat], name);
}

static bool put_address(char address[SETTINGS_ADDRESS_SIZE], const char *typed, Problem *problem)
{
    g_autofree char *clean = g_strstrip(text_clean(typed));
    if (strlen(clean) >= SETTINGS_ADDRESS_SIZE)
        return FAIL(problem, _("the server's address is too long"));
    memset(address, 0, SETTINGS_ADDRESS_SIZE);
    return text_copy(address, SETTINGS_ADDRESS_SIZE, clean);
}

bool settings_is_id(const char *text)
{
    size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_-");
    return text[0] >= 'a' && text[0] <= 'z' && text[length] == '\0' && length < ID_SIZE;
}

static bool read_id(const ConfigText *file, const config_setting_t *setting, char *id,
                    Problem *problem)
{
    const char *typed = config_setting_get_string(setting);
    g_autofree char *text = g_ascii_strdown(typed ? typed : "", -1);
    if (!settings_is_id(text))
        return config_text_expected(
            file, setting, _("%s should be an id, as 'fiveline-cli plugins' lists them, not %s"),
            problem);
    memset(id, 0, ID_SIZE);
    return text_copy(id, ID_SIZE, text);
}

/* Desktops give it as 1.5 or as 150, and so may the user. */
static bool read_scale(const ConfigText *file, const config_setting_t *setting, int *percent,
                       Problem *problem)
{
    const char *typed = config_setting_get_string(setting);
    double number = -1;
    if (typed && g_ascii_strcasecmp(typed, "auto") == 0)
        number = 0;
    else
        config_text_number(file, setting, 0, 400, &number, NULL);
    number *= number <= 4 ? 100 : 1;
    if (number != 0 && number < 100)
        return config_text_expected(
            file, setting, _("%s should be \"auto\" or a number from 1 to 4, not %s"), problem);
    *percent = (int)lround(number);
    return true;
}

static bool parse_text(FieldType type, const char *text, void *value, Problem *problem)
{
    switch (type) {
    case FIELD_RULE:
        return rule_read(text, value, problem);
    case FIELD_OPENING:
        return opening_read(text, value, problem);
    case FIELD_CLOCK:
        return clock_read(text, value, problem);
    case FIELD_LANGUAGE:
        return language_read(text, value, problem);
    case FIELD_ADDRESS:
        return put_address(value, text, problem);
    case FIELD_OPENER:
        return opener_parse(text, value) ||
               FAIL(problem, _("\"%s\" does not say who opens. Write %s, %s or %s"), text,
                    opener_id(OPENER_IN_TURN), opener_id(OPENER_SEAT_ONE),
                    opener_id(OPENER_SEAT_TWO));
    default:
        g_assert(type == FIELD_NAME);
        return put_name(value, text) ||
               FAIL(problem,
                    ngettext("a player's name may have at most %d character",
                             "a player's name may have at most %d characters",
                             SETTINGS_NAME_LENGTH_MAX),
                    SETTINGS_NAME_LENGTH_MAX);
    }
}

bool settings_read_text(const ConfigText *file, const config_setting_t *setting, FieldType type,
                        void *value, Problem *problem)
{
    const char *text;
    Problem cause;
    if (!config_text_string(file, setting, &text, problem))
        return false;
    if (parse_text(type, text, value, &cause))
        return true;
    config_text_problem(file, setting, problem, "%s", cause.text);
    return false;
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
    case FIELD_SCALE:
        return read_scale(file, setting, value, problem);
    case FIELD_ID:
        return read_id(file, setting, value, problem);
    default:
        return settings_read_text(file, setting, field->type, value, problem);
    }
}

char *settings_field_text(const Settings *settings, const SettingsField *field)
{
    const void *value = (const char *)settings + field->offset;
    switch (field->type) {
    case FIELD_SWITCH:
        return g_strdup(*(const bool *)value ? "true" : "false");
    case FIELD_NUMBER:
        return g_strdup_printf("%d", *(const int *)value);
    case FIELD_SCALE:
        return *(const int *)value ? g_strdup_printf("%d", *(const int *)value) : g_strdup("auto");
    case FIELD_RULE:
        return g_strdup(rule_id(*(const Rule *)value));
    case FIELD_OPENING:
        return g_strdup(opening_id(*(const Opening *)value));
    case FIELD_CLOCK:
        return g_strdup(clock_text(*(const Clock *)value).text);
    case FIELD_OPENER:
        return g_strdup(opener_id(*(const Opener *)value));
    default:
        return g_strdup(value);
    }
}

void settings_warn(SettingsWarnings *warnings, const Problem *warning)
{
    if (!warnings)
        return;
    if (warnings->count < SETTINGS_WARNINGS_MAX)
        warnings->items[warnings->count++] = *warning;
    else
        problem_set(&warnings->items[SETTINGS_WARNINGS_MAX - 1], "%s",
                    _("The settings have more faults than can be listed."));
}

#include "engine/base/i18n.h"
#include "engine/base/spelling.h"
#include "engine/base/text.h"
#include "engine/store/settings_fields.h"

#include <glib.h>
#include <string.h>

static int option_index(const Settings *settings, const char *ai, const char *option)
{
    int at = 0;
    while (at < settings->option_count && (strcmp(settings->options[at].ai, ai) != 0 ||
                                           strcmp(settings->options[at].option, option) != 0))
        at++;
    return at;
}

const AiSetting *settings_find_option(const Settings *settings, const char *ai, const char *option)
{
    int at = option_index(settings, ai, option);
    return at < settings->option_count ? &settings->options[at] : NULL;
}

bool settings_put_option(Settings *settings, const char *ai, const char *option, const char *value,
                         int line)
{
    int at = option_index(settings, ai, option);
    if (at == SETTINGS_OPTIONS_MAX)
        return false;
    settings->option_count += at == settings->option_count;
    AiSetting *stored = &settings->options[at];
    *stored = (AiSetting){.line = line};
    text_copy(stored->ai, sizeof stored->ai, ai);
    text_copy(stored->option, sizeof stored->option, option);
    text_copy(stored->value, sizeof stored->value, value);
    return true;
}

static bool parse_value(const FivelineOption *option, const char *text, int32_t *value)
{
    if (option->type == FIVELINE_OPTION_NUMBER)
        return config_text_parse_int(text, option->min, option->max, value);
    bool on;
    if (option->type == FIVELINE_OPTION_SWITCH && config_text_parse_bool(text, &on)) {
        *value = on;
        return true;
    }
    for (int i = 0; option->type == FIVELINE_OPTION_CHOICE && option->choices[i]; i++) {
        char stored[SETTINGS_VALUE_SIZE];
        text_copy(stored, sizeof stored, option->choices[i]);
        if (g_ascii_strcasecmp(stored, text) == 0) {
            *value = i;
            return true;
        }
    }
    return false;
}

static void describe_misfit(const AiSetting *stored, const FivelineOption *option, Problem *warning)
{
    if (option->type == FIVELINE_OPTION_NUMBER) {
        /* Translators: an AI's id, its option's id, the range, and the value that was found. */
        problem_set(warning, _("%s's %s should be a whole number from %d to %d, not \"%s\""),
                    stored->ai, option->id, (int)option->min, (int)option->max, stored->value);
    } else if (option->type == FIVELINE_OPTION_SWITCH) {
        problem_set(warning, _("%s's %s should be true or false, not \"%s\""), stored->ai,
                    option->id, stored->value);
    } else {
        g_autofree char *choices = g_strjoinv("\", \"", (char **)option->choices);
        problem_set(warning, _("%s's %s should be one of \"%s\", not \"%s\""), stored->ai,
                    option->id, choices, stored->value);
    }
}

static void name_place(const Settings *settings, const AiSetting *stored, Problem *warning)
{
    if (warning && stored->line > 0)
        problem_set(warning, "%s:%d: %s", settings->path, stored->line, warning->text);
}

bool settings_option(const Settings *settings, const char *ai, const FivelineOption *option,
                     int32_t *value, Problem *warning)
{
    *value = option->default_value;
    const AiSetting *stored = settings_find_option(settings, ai, option->id);
    if (!stored || parse_value(option, stored->value, value))
        return true;
    describe_misfit(stored, option, warning);
    name_place(settings, stored, warning);
    return false;
}

bool settings_set_option(Settings *settings, const char *ai, const FivelineOption *option,
                         int32_t value)
{
    char number[SETTINGS_VALUE_SIZE];
    snprintf(number, sizeof number, "%d", (int)value);
    const char *text = number;
    if (option->type == FIVELINE_OPTION_SWITCH)
        text = value ? "true" : "false";
    else if (option->type == FIVELINE_OPTION_CHOICE)
        text = option->choices[value];
    return settings_put_option(settings, ai, option->id, text, 0);
}

static bool check_option(const Settings *settings, const AiSetting *stored,
                         const FivelineOption *const *options, int count, Problem *warning)
{
    Suggestion suggestion = {.typed = stored->option};
    for (int i = 0; i < count; i++) {
        int32_t value;
        if (strcmp(options[i]->id, stored->option) == 0)
            return settings_option(settings, stored->ai, options[i], &value, warning);
        spelling_offer(&suggestion, options[i]->id);
    }
    if (suggestion.best)
        problem_set(warning, _("%s has no option %s; did you mean %s?"), stored->ai, stored->option,
                    suggestion.best);
    else
        problem_set(warning, _("%s has no option %s"), stored->ai, stored->option);
    name_place(settings, stored, warning);
    return false;
}

void settings_check_options(const Settings *settings, const char *ai,
                            const FivelineOption *const *options, int count,
                            SettingsWarnings *warnings)
{
    for (int i = 0; i < settings->option_count; i++) {
        const AiSetting *stored = &settings->options[i];
        Problem warning;
        if (strcmp(stored->ai, ai) == 0 &&
            !check_option(settings, stored, options, count, &warning))
            settings_warn(warnings, &warning);
    }
}

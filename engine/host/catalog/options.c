#include "engine/host/catalog/options.h"

/* An option in the form that the settings take. It points into the AiOption and into itself. */
typedef struct {
    FivelineOption option;
    const char *choices[OPTION_CHOICES_MAX + 1];
} Declaration;

static const FivelineOption *declare(const AiOption *option, Declaration *declaration)
{
    *declaration = (Declaration){.option = {.struct_size = sizeof(FivelineOption),
                                            .type = option->type,
                                            .id = option->id,
                                            .name = option->name,
                                            .default_value = option->default_value,
                                            .min = option->min,
                                            .max = option->max,
                                            .step = option->step,
                                            .choices = declaration->choices}};
    for (int i = 0; option->type == FIVELINE_OPTION_CHOICE && i <= option->max; i++)
        declaration->choices[i] = option->choices[i];
    return &declaration->option;
}

void options_apply(AiEntry *ai, const Settings *settings, SettingsWarnings *warnings)
{
    Declaration declarations[AI_OPTIONS_MAX];
    const FivelineOption *declared[AI_OPTIONS_MAX];
    warnings->count = 0;
    for (int i = 0; i < ai->option_count; i++) {
        AiOption *option = &ai->options[i];
        declared[i] = declare(option, &declarations[i]);
        option->value = option->default_value;
        if (settings)
            settings_option(settings, ai->id, declared[i], &option->value, NULL);
    }
    if (settings)
        settings_check_options(settings, ai->id, declared, ai->option_count, warnings);
}

bool ai_apply_settings(AiEntry *ai, const Settings *settings, Problem *problem)
{
    SettingsWarnings warnings;
    options_apply(ai, settings, &warnings);
    return warnings.count == 0 || FAIL(problem, "%s", warnings.items[0].text);
}

bool ai_store_option(const AiEntry *ai, const AiOption *option, Settings *settings)
{
    Declaration declaration;
    return settings_set_option(settings, ai->id, declare(option, &declaration), option->value);
}

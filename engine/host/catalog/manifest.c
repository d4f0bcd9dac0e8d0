#include "engine/host/catalog/manifest.h"

#include <fiveline/ext/lines.h>
#include <fiveline/ext/opening.h>

#include "engine/base/i18n.h"
#include "engine/base/text.h"

#include <string.h>

/* No struct of any later version will be larger: such a size was never set. */
enum { STRUCT_SIZE_MAX = 4096 };

/* `last` is the struct's last member in version 1, whatever has been added since. */
#define CHECK_STRUCT(type, pointer, last, problem)                                                 \
    check_struct(#type, pointer, offsetof(type, last) + sizeof((type){0}.last), problem)

#define CLEAN(array) clean(array, sizeof(array))

static bool check_struct(const char *type, const void *pointer, size_t least, Problem *problem)
{
    if (!pointer)
        return FAIL(problem, _("a %s is NULL"), type);
    uint32_t size = *(const uint32_t *)pointer;
    if (size < least || size > STRUCT_SIZE_MAX)
        return FAIL(problem, _("%s.struct_size is %u: set it to sizeof(%s)"), type, (unsigned)size,
                    type);
    return true;
}

static bool read_id(const char *given, char id[ENTRY_ID_SIZE], Problem *problem)
{
    char shown[ENTRY_NAME_SIZE];
    entry_copy_label(shown, sizeof shown, given);
    if (!entry_id_is_valid(given))
        return FAIL(problem,
                    _("the id \"%s\" must be a small letter, then up to 31 of a-z, 0-9, _ and -"),
                    shown);
    text_copy(id, ENTRY_ID_SIZE, given);
    return true;
}

static void read_name(const char *given, const char *id, char name[ENTRY_NAME_SIZE])
{
    entry_copy_label(name, ENTRY_NAME_SIZE, given && *given ? given : id);
}

static bool read_choices(const char *const *choices, AiOption *option, Problem *problem)
{
    int count = 0;
    for (; choices && choices[count]; count++) {
        if (count == OPTION_CHOICES_MAX)
            return FAIL(problem, _("option %s has over %d choices: end the list with NULL"),
                        option->id, OPTION_CHOICES_MAX);
        if (!*choices[count] || strlen(choices[count]) >= OPTION_CHOICE_SIZE)
            return FAIL(problem, _("each choice of option %s needs a name of 1 to %d bytes"),
                        option->id, OPTION_CHOICE_SIZE - 1);
        text_copy_clean(option->choices[count], OPTION_CHOICE_SIZE, choices[count]);
    }
    option->max = count - 1;
    return count > 0 || FAIL(problem, _("option %s has no choices"), option->id);
}

static bool read_option(const FivelineOption *given, AiOption *option, Problem *problem)
{
    if (!CHECK_STRUCT(FivelineOption, given, choices, problem) ||
        !read_id(given->id, option->id, problem))
        return false;
    read_name(given->name, option->id, option->name);
    bool number = given->type == FIVELINE_OPTION_NUMBER;
    option->type = given->type;
    option->default_value = given->default_value;
    option->min = number ? given->min : 0;
    option->max = number ? given->max : 1;
    option->step = number && given->step != 0 ? given->step : 1;
    return given->type != FIVELINE_OPTION_CHOICE || read_choices(given->choices, option, problem);
}

const void *manifest_extension(const FivelineAi *ai, const char *name)
{
    return ai->get_extension ? ai->get_extension(name) : NULL;
}

static bool read_options(const FivelineOptions *given, AiEntry *ai, Problem *problem)
{
    if (!given)
        return true;
    if (!CHECK_STRUCT(FivelineOptions, given, set, problem))
        return false;
    if (given->count > AI_OPTIONS_MAX)
        return FAIL(problem, _("%s has over %d options"), ai->id, AI_OPTIONS_MAX);
    if (given->count > 0 && (!given->options || !given->set))
        return FAIL(problem, _("FivelineOptions needs both options and set"));
    ai->option_count = (int)given->count;
    for (int i = 0; i < ai->option_count; i++)
        if (!read_option(given->options[i], &ai->options[i], problem))
            return false;
    return true;
}

static bool read_analysis(const FivelineAnalysis *given, AiEntry *ai, Problem *problem)
{
    ai->has_analysis = given != NULL;
    return !given || (CHECK_STRUCT(FivelineAnalysis, given, analyze, problem) &&
                      (given->analyze || FAIL(problem, _("FivelineAnalysis.analyze is NULL"))));
}

static bool read_lines(const FivelineLines *given, AiEntry *ai, Problem *problem)
{
    ai->has_lines = given != NULL;
    return !given || (CHECK_STRUCT(FivelineLines, given, analyze, problem) &&
                      (given->analyze || FAIL(problem, _("FivelineLines.analyze is NULL"))));
}

static bool read_opening(const FivelineOpening *given, AiEntry *ai, Problem *problem)
{
    ai->has_opening = given != NULL;
    return !given || (CHECK_STRUCT(FivelineOpening, given, choose, problem) &&
                      (given->choose || FAIL(problem, _("FivelineOpening.choose is NULL"))));
}

static bool read_ai(const FivelineAi *given, AiEntry *ai, Problem *problem)
{
    memset(ai, 0, sizeof *ai);
    if (!CHECK_STRUCT(FivelineAi, given, get_extension, problem) ||
        !read_id(given->id, ai->id, problem))
        return false;
    if (!given->move)
        return FAIL(problem, _("%s has no move function"), ai->id);
    read_name(given->name, ai->id, ai->name);
    entry_copy_label(ai->description, sizeof ai->description, given->description);
    ai->rank = given->rank;
    ai->sizes = given->sizes & FIVELINE_ALL_SIZES;
    /* Setting every bit meant free-style when that was the only rule. */
    ai->rules = given->rules == UINT32_MAX ? FIVELINE_RULE_FREESTYLE : given->rules & ALL_RULE_BITS;
    ai->deterministic = (given->flags & FIVELINE_AI_DETERMINISTIC) != 0;
    return read_options(manifest_extension(given, FIVELINE_EXT_OPTIONS), ai, problem) &&
           read_analysis(manifest_extension(given, FIVELINE_EXT_ANALYSIS), ai, problem) &&
           read_lines(manifest_extension(given, FIVELINE_EXT_LINES), ai, problem) &&
           read_opening(manifest_extension(given, FIVELINE_EXT_OPENING), ai, problem);
}

static bool read_theme(const FivelineTheme *given, ThemeEntry *theme, Problem *problem)
{
    memset(theme, 0, sizeof *theme);
    if (!CHECK_STRUCT(FivelineTheme, given, describe, problem) ||
        !read_id(given->id, theme->id, problem))
        return false;
    read_name(given->name, theme->id, theme->name);
    entry_copy_label(theme->description, sizeof theme->description, given->description);
    theme->rank = given->rank;
    return given->describe || FAIL(problem, _("%s has no describe function"), theme->id);
}

static bool check_plugin(const FivelinePlugin *plugin, Problem *problem)
{
    if (!plugin)
        return FAIL(problem, _("fiveline_plugin_entry returned NULL"));
    if (plugin->abi_version != FIVELINE_ABI_VERSION)
        return FAIL(problem,
                    _("it is for plugin interface version %u, and this game has version %d"),
                    (unsigned)plugin->abi_version, FIVELINE_ABI_VERSION);
    if (!CHECK_STRUCT(FivelinePlugin, plugin, get_extension, problem))
        return false;
    if (plugin->ai_count > MANIFEST_ENTRIES_MAX || plugin->theme_count > MANIFEST_ENTRIES_MAX)
        return FAIL(problem, _("it lists over %d AIs or themes"), MANIFEST_ENTRIES_MAX);
    if ((plugin->ai_count > 0 && !plugin->ais) || (plugin->theme_count > 0 && !plugin->themes))
        return FAIL(problem, _("it counts AIs or themes, but their list is NULL"));
    if (plugin->ai_count == 0 && plugin->theme_count == 0 && !plugin->get_extension)
        return FAIL(problem, _("it lists no AI and no theme: set ai_count or theme_count"));
    return true;
}

bool manifest_read(const FivelinePlugin *plugin, Manifest *manifest, Problem *problem)
{
    if (!check_plugin(plugin, problem))
        return false;
    manifest->ai_count = (int)plugin->ai_count;
    manifest->theme_count = (int)plugin->theme_count;
    for (int i = 0; i < manifest->ai_count; i++)
        if (!read_ai(plugin->ais[i], &manifest->ais[i], problem))
            return false;
    for (int i = 0; i < manifest->theme_count; i++)
        if (!read_theme(plugin->themes[i], &manifest->themes[i], problem))
            return false;
    return manifest_verify(manifest, problem);
}

static void clean(char *text, size_t size)
{
    text[size - 1] = '\0';
    text_copy_clean(text, size, text);
}

static bool garbled(Problem *problem)
{
    return FAIL(problem, _("its description is garbled"));
}

static bool verify_option(AiOption *option, Problem *problem)
{
    CLEAN(option->id);
    CLEAN(option->name);
    for (int i = 0; i < OPTION_CHOICES_MAX; i++)
        CLEAN(option->choices[i]);
    option->value = option->default_value;
    if (option->type < FIVELINE_OPTION_NUMBER || option->type > FIVELINE_OPTION_CHOICE)
        return FAIL(problem, _("option %s needs a FIVELINE_OPTION_ type"), option->id);
    if (option->value < option->min || option->value > option->max)
        return FAIL(problem, _("the default of option %s, %d, is not within %d to %d"), option->id,
                    (int)option->value, (int)option->min, (int)option->max);
    if (option->step < 1)
        return FAIL(problem, _("the step of option %s is negative"), option->id);
    bool listed = option->min == 0 && option->max < OPTION_CHOICES_MAX;
    return (entry_id_is_valid(option->id) && (option->type == FIVELINE_OPTION_NUMBER || listed)) ||
           garbled(problem);
}

static bool verify_ai(AiEntry *ai, Problem *problem)
{
    CLEAN(ai->id);
    CLEAN(ai->name);
    CLEAN(ai->description);
    ai->gomocup = false;
    if (!entry_id_is_valid(ai->id) || ai->option_count < 0 || ai->option_count > AI_OPTIONS_MAX)
        return garbled(problem);
    if (ai->rules == 0)
        return FAIL(problem,
                    _("%s plays no rule known here: set rules to such as FIVELINE_RULE_FREESTYLE"),
                    ai->id);
    if (ai->sizes == 0)
        return FAIL(problem,
                    _("%s plays on no size: set sizes to FIVELINE_ALL_SIZES, or to such as "
                      "FIVELINE_SIZE(15)"),
                    ai->id);
    for (int i = 0; i < ai->option_count; i++) {
        if (!verify_option(&ai->options[i], problem))
            return false;
        for (int j = 0; j < i; j++)
            if (strcmp(ai->options[i].id, ai->options[j].id) == 0)
                return FAIL(problem, _("%s has two options called %s"), ai->id, ai->options[i].id);
    }
    return true;
}

bool manifest_verify(Manifest *manifest, Problem *problem)
{
    if (manifest->ai_count < 0 || manifest->ai_count > MANIFEST_ENTRIES_MAX ||
        manifest->theme_count < 0 || manifest->theme_count > MANIFEST_ENTRIES_MAX)
        return garbled(problem);
    for (int i = 0; i < manifest->ai_count; i++)
        if (!verify_ai(&manifest->ais[i], problem))
            return false;
    for (int i = 0; i < manifest->theme_count; i++) {
        ThemeEntry *theme = &manifest->themes[i];
        CLEAN(theme->id);
        CLEAN(theme->name);
        CLEAN(theme->description);
        theme->is_folder = false;
        if (!entry_id_is_valid(theme->id))
            return garbled(problem);
    }
    return true;
}

#include "engine/host/catalog/entry.h"

#include "engine/base/i18n.h"
#include "engine/base/text.h"
#include "engine/theme/id.h"

#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *const BUNDLED_PLUGIN_IDS[] = {BUNDLED_PLUGINS NULL};

const char *origin_name(Origin origin)
{
    static const char *const NAMES[] = {"bundled", "settings", "user", "system", "path"};
    return NAMES[origin];
}

static bool is_id_character(char c)
{
    return g_ascii_islower(c) || (c >= '0' && c <= '9') || c == '_' || c == '-';
}

bool entry_id_is_valid(const char *id)
{
    if (!id || !g_ascii_islower(id[0]))
        return false;
    for (int i = 0; id[i]; i++)
        if (i == ENTRY_ID_SIZE - 1 || !is_id_character(id[i]))
            return false;
    return true;
}

bool entry_id_is_reserved(const char *id)
{
    for (const char *const *bundled = BUNDLED_PLUGIN_IDS; *bundled; bundled++)
        if (strcmp(id, *bundled) == 0)
            return true;
    return strcmp(id, "human") == 0 || strcmp(id, "pbrain") == 0;
}

void entry_id_from_name(const char *name, char id[ENTRY_ID_SIZE])
{
    g_autofree char *full = g_strconcat(g_ascii_isalpha(name[0]) ? "" : "ai-", name, NULL);
    theme_id_from_name(full, id);
}

void entry_copy_label(char *label, size_t capacity, const char *text)
{
    static const char ELLIPSIS[] = "…";
    if (text_copy_clean(label, capacity, text))
        return;
    text_copy(label, capacity - strlen(ELLIPSIS), label);
    g_strlcat(label, ELLIPSIS, capacity);
}

bool entry_copy_path(char to[ENTRY_PATH_SIZE], const char *path, Problem *problem)
{
    if (text_copy(to, ENTRY_PATH_SIZE, path))
        return true;
    g_autofree char *name = g_path_get_basename(path);
    return FAIL(problem, _("the path of %s is longer than %d bytes"), name, ENTRY_PATH_SIZE - 1);
}

bool ai_plays_size(const AiEntry *ai, int size, Problem *problem)
{
    if (size >= FIVELINE_MIN_SIZE && size <= FIVELINE_MAX_SIZE && (ai->sizes & FIVELINE_SIZE(size)))
        return true;
    return FAIL(problem, _("%s does not play on %dx%d"), ai->name, size, size);
}

G_STATIC_ASSERT(FIVELINE_RULE_STANDARD == 1 << RULE_STANDARD &&
                FIVELINE_RULE_RENJU == 1 << RULE_RENJU && FIVELINE_RULE_CARO == 1 << RULE_CARO &&
                FIVELINE_RULE_CARO_EXACT == 1 << RULE_CARO_EXACT);

bool ai_plays(const AiEntry *ai, Terms terms, Problem *problem)
{
    static const char *const REFUSALS[RULE_COUNT] = {
        [RULE_FREESTYLE] = N_("%s does not play Free-style"),
        [RULE_STANDARD] = N_("%s does not play Exact five"),
        [RULE_RENJU] = N_("%s does not play Renju"),
        [RULE_CARO] = N_("%s does not play Caro"),
        [RULE_CARO_EXACT] = N_("%s does not play Caro, exact five")};
    if (ai->rules & rule_bit(terms.rule))
        return ai_plays_size(ai, terms.size, problem);
    return FAIL(problem, _(REFUSALS[terms.rule]), ai->name);
}

void ai_option_text(const AiOption *option, char text[OPTION_CHOICE_SIZE])
{
    if (option->type == FIVELINE_OPTION_CHOICE)
        text_copy(text, OPTION_CHOICE_SIZE, option->choices[option->value]);
    else if (option->type == FIVELINE_OPTION_SWITCH)
        text_copy(text, OPTION_CHOICE_SIZE, option->value ? "true" : "false");
    else
        snprintf(text, OPTION_CHOICE_SIZE, "%d", (int)option->value);
}

static bool set_number(AiOption *option, const char *text, Problem *expected)
{
    char *end;
    long long value = strtoll(text, &end, 10);
    if (end == text || *end || value < option->min || value > option->max)
        return FAIL(expected, "a whole number from %d to %d", (int)option->min, (int)option->max);
    option->value = (int32_t)value;
    return true;
}

static bool set_switch(AiOption *option, const char *text, Problem *expected)
{
    static const char *const WORDS[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};
    for (int i = 0; i < (int)(sizeof WORDS / sizeof *WORDS); i++) {
        if (g_ascii_strcasecmp(text, WORDS[i]) == 0) {
            option->value = i % 2;
            return true;
        }
    }
    return FAIL(expected, "true or false");
}

static bool set_choice(AiOption *option, const char *text, Problem *expected)
{
    problem_set(expected, "one of");
    for (int i = 0; i <= option->max; i++) {
        if (g_ascii_strcasecmp(text, option->choices[i]) == 0) {
            option->value = i;
            return true;
        }
        problem_set(expected, "%s%s %s", expected->text, i > 0 ? "," : "", option->choices[i]);
    }
    return false;
}

static bool set_value(AiOption *option, const char *text, Problem *expected)
{
    if (option->type == FIVELINE_OPTION_CHOICE)
        return set_choice(option, text, expected);
    if (option->type == FIVELINE_OPTION_SWITCH)
        return set_switch(option, text, expected);
    return set_number(option, text, expected);
}

bool ai_set_option(AiEntry *ai, const char *id, const char *text, Problem *problem)
{
    Problem known = {"none"};
    for (int i = 0; i < ai->option_count; i++) {
        AiOption *option = &ai->options[i];
        Problem expected;
        if (g_ascii_strcasecmp(id, option->id) == 0)
            return set_value(option, text, &expected) ||
                   FAIL(problem, "%s's option %s must be %s, not \"%s\"", ai->name, option->id,
                        expected.text, text);
        problem_set(&known, "%s%s%s", i > 0 ? known.text : "", i > 0 ? ", " : "", option->id);
    }
    return FAIL(problem, "%s has no option \"%s\"; it has %s", ai->name, id, known.text);
}

#include "engine/base/text.h"
#include "engine/host/catalog/catalog.h"
#include "engine/host/catalog/themes.h"
#include "engine/host/run/log.h"
#include "engine/learn/ladder.h"
#include "engine/os/paths.h"
#include "game/cli/commands.h"
#include "game/cli/host_flags.h"
#include "game/cli/output.h"

#include <string.h>

/* A file's name need not be UTF-8, and JSON must be. */
static json_t *json_path(const char *path)
{
    g_autofree char *clean = text_clean(path);
    return json_string(clean);
}

static json_t *json_option(const AiOption *option)
{
    json_t *json = json_pack("{ss ss}", "id", option->id, "name", option->name);
    json_t *rest;
    if (option->type == FIVELINE_OPTION_NUMBER) {
        rest = json_pack("{ss si si si si si}", "type", "number", "min", option->min, "max",
                         option->max, "step", option->step, "default", option->default_value,
                         "value", option->value);
    } else if (option->type == FIVELINE_OPTION_SWITCH) {
        rest = json_pack("{ss sb sb}", "type", "switch", "default", option->default_value, "value",
                         option->value);
    } else {
        json_t *choices = json_array();
        for (int i = 0; i <= option->max; i++)
            json_array_append_new(choices, json_string(option->choices[i]));
        rest = json_pack("{ss so ss ss}", "type", "choice", "choices", choices, "default",
                         option->choices[option->default_value], "value",
                         option->choices[option->value]);
    }
    json_object_update(json, rest);
    json_decref(rest);
    return json;
}

/* A bundled AI's step is listed with the ladder instead. */
static bool lists_option(const AiEntry *ai, int index)
{
    return ai->origin != ORIGIN_BUNDLED || strcmp(ai->options[index].id, "step") != 0;
}

static json_t *json_ai(const AiEntry *ai)
{
    json_t *sizes = json_array(), *rules = json_array(), *options = json_array();
    for (Rule rule = 0; rule < RULE_COUNT; rule++)
        if (ai->rules & rule_bit(rule))
            json_array_append_new(rules, json_string(rule_id(rule)));
    for (int size = BOARD_MIN_SIZE; size <= BOARD_MAX_SIZE; size++)
        if (ai_plays_size(ai, size, NULL))
            json_array_append_new(sizes, json_integer(size));
    for (int i = 0; i < ai->option_count; i++)
        if (lists_option(ai, i))
            json_array_append_new(options, json_option(&ai->options[i]));
    return json_pack("{ss ss ss si ss ss so so so sb sb sb so}", "id", ai->id, "name", ai->name,
                     "description", ai->description, "rank", ai->rank, "kind",
                     ai->gomocup ? "gomocup" : "plugin", "origin", origin_name(ai->origin), "path",
                     json_path(ai->path), "sizes", sizes, "rules", rules, "deterministic",
                     ai->deterministic, "analysis", ai->has_analysis, "opening", ai->has_opening,
                     "options", options);
}

static json_t *json_theme(const ThemeEntry *theme)
{
    Problem problem;
    Look look = {0};
    bool loads = theme_load(theme, ART_WHOLE, NULL, &look, &problem);
    json_t *list = json_array();
    for (char **warning = look.warnings; warning && *warning; warning++)
        json_array_append_new(list, json_string(*warning));
    look_free(&look);
    return json_pack("{ss ss ss si ss ss so ss? so}", "id", theme->id, "name", theme->name,
                     "description", theme->description, "rank", theme->rank, "kind",
                     theme->is_folder ? "folder" : "plugin", "origin", origin_name(theme->origin),
                     "path", json_path(theme->path), "broken", loads ? NULL : problem.text,
                     "warnings", list);
}

/* As the arena takes it. To be freed. */
static char *step_spec(int step)
{
    const char *ai = ladder_step(step)->ai;
    return ladder_needs_option(step) ? g_strdup_printf("%s:step=%d", ai, step) : g_strdup(ai);
}

static json_t *json_ladder(void)
{
    json_t *steps = json_array();
    for (int step = 1; step <= LADDER_STEPS; step++) {
        g_autofree char *spec = step_spec(step);
        json_array_append_new(steps, json_pack("{si ss ss si}", "step", step, "name",
                                               ladder_step(step)->name, "ai", spec, "rating",
                                               ladder_step(step)->rating));
    }
    return steps;
}

static int print_json(const Catalog *catalog)
{
    json_t *ais = json_array(), *themes = json_array(), *refused = json_array();
    for (int i = 0; i < catalog->ai_count; i++)
        json_array_append_new(ais, json_ai(&catalog->ais[i]));
    for (int i = 0; i < catalog->theme_count; i++)
        json_array_append_new(themes, json_theme(&catalog->themes[i]));
    for (int i = 0; i < catalog->refusal_count; i++)
        json_array_append_new(refused, json_pack("{ss ss}", "path", catalog->refusals[i].path,
                                                 "reason", catalog->refusals[i].reason.text));
    return output_json(json_pack("{so so so so}", "ais", ais, "themes", themes, "refused", refused,
                                 "ladder", json_ladder()));
}

static void print_option(const AiOption *option)
{
    char value[OPTION_CHOICE_SIZE];
    ai_option_text(option, value);
    printf("  %-12s   %s=%s (%s: ", "", option->id, value, option->name);
    if (option->type == FIVELINE_OPTION_NUMBER)
        printf("%d to %d", (int)option->min, (int)option->max);
    else if (option->type == FIVELINE_OPTION_SWITCH)
        printf("true or false");
    for (int i = 0; option->type == FIVELINE_OPTION_CHOICE && i <= option->max; i++)
        printf("%s%s", i > 0 ? ", " : "", option->choices[i]);
    puts(")");
}

static void print_entry(const char *id, const char *name, const char *description, Origin origin,
                        const char *path)
{
    printf("  %-12s %s%s%s\n", id, name, *description ? ": " : "", description);
    if (origin != ORIGIN_BUNDLED)
        output_line("  %-12s   %s (%s)", "", path, origin_name(origin));
}

static void print_ai(const AiEntry *ai)
{
    print_entry(ai->id, ai->name, ai->description, ai->origin, ai->path);
    if (ai->sizes != FIVELINE_ALL_SIZES) {
        printf("  %-12s   only on", "");
        for (int size = BOARD_MIN_SIZE; size <= BOARD_MAX_SIZE; size++)
            if (ai_plays_size(ai, size, NULL))
                printf(" %dx%d", size, size);
        putchar('\n');
    }
    if (ai->rules != ALL_RULE_BITS) {
        printf("  %-12s   only under", "");
        for (Rule rule = 0; rule < RULE_COUNT; rule++)
            if (ai->rules & rule_bit(rule))
                printf(" %s", rule_id(rule));
        putchar('\n');
    }
    for (int i = 0; i < ai->option_count; i++)
        if (lists_option(ai, i))
            print_option(&ai->options[i]);
}

static void print_theme(const ThemeEntry *theme)
{
    print_entry(theme->id, theme->name, theme->description, theme->origin, theme->path);
    Problem problem;
    Look look = {0};
    bool loads = theme_load(theme, ART_WHOLE, NULL, &look, &problem);
    if (!loads)
        output_line("  %-12s   BROKEN: %s", "", problem.text);
    for (char **warning = look.warnings; warning && *warning; warning++)
        output_line("  %-12s   warning: %s", "", *warning);
    look_free(&look);
}

static int print_text(const Catalog *catalog)
{
    puts("AIs");
    for (int i = 0; i < catalog->ai_count; i++)
        print_ai(&catalog->ais[i]);
    puts("\nLadder");
    for (int step = 1; step <= LADDER_STEPS; step++) {
        g_autofree char *spec = step_spec(step);
        printf("  %2d  %-15s %s, rated %d\n", step, spec, ladder_step(step)->name,
               ladder_step(step)->rating);
    }
    puts("\nThemes");
    for (int i = 0; i < catalog->theme_count; i++)
        print_theme(&catalog->themes[i]);
    if (catalog->refusal_count > 0)
        puts("\nRefused");
    for (int i = 0; i < catalog->refusal_count; i++) {
        output_line("  %s", catalog->refusals[i].path);
        output_line("    %s", catalog->refusals[i].reason.text);
    }
    g_autofree char *plugins = path_in(FOLDER_DATA, "plugins");
    g_autofree char *themes = path_in(FOLDER_DATA, "themes");
    g_autofree char *log = path_in(FOLDER_STATE, LOG_NAME);
    putchar('\n');
    output_line("Your plugins  %s", plugins);
    output_line("Your themes   %s", themes);
    output_line("The log       %s", log);
    return EXIT_OK;
}

int command_plugins(int argc, char **argv)
{
    bool json = false;
    HostOptions host = {0};
    const Flag flags[] = {FLAG_SWITCH("--json", &json, "print JSON"), HOST_FLAGS(&host), {0}};
    const Usage usage = {"fiveline-cli plugins",
                         "[--json]",
                         "Lists every AI and theme that was found, and says why any was refused.",
                         flags,
                         0,
                         0};
    Arguments arguments;
    if (!flags_parse(&usage, argc, argv, &arguments))
        return arguments.exit_status;
    host_configure(host);
    Settings settings;
    output_load_settings(&settings, NULL);
    Catalog catalog;
    catalog_scan(&catalog, &settings, NULL);
    int status = json ? print_json(&catalog) : print_text(&catalog);
    catalog_free(&catalog);
    return status;
}

#include "engine/base/i18n.h"
#include "engine/base/text.h"
#include "engine/os/paths.h"
#include "engine/store/settings_fields.h"
#include "engine/words/terms.h"

#include <glib.h>
#include <string.h>

#define FILE_NAME "fiveline.cfg"

typedef struct {
    const ConfigText *file;
    const char *path;
    bool is_users;
    Settings *settings;
    SettingsWarnings *warnings;
} Reader;

typedef bool MemberReader(const Reader *reader, const config_setting_t *setting, Problem *problem);

/* A bad member is a warning, and spoils no other. */
static bool read_group(const Reader *reader, const config_setting_t *group, MemberReader *read,
                       Problem *problem)
{
    if (!config_setting_is_group(group))
        return config_text_expected(reader->file, group, _("%s should be a group in { }, not %s"),
                                    problem);
    for (int i = 0; i < config_setting_length(group); i++) {
        Problem warning;
        if (!read(reader, config_setting_get_elem(group, i), &warning))
            settings_warn(reader->warnings, &warning);
    }
    return true;
}

static bool check_name(const Reader *reader, const config_setting_t *setting, Problem *problem)
{
    if (settings_is_id(config_setting_name(setting)))
        return true;
    config_text_problem(reader->file, setting, problem,
                        _("%s is not an id: use up to 32 letters, digits, - and _"),
                        config_setting_name(setting));
    return false;
}

static bool read_option(const Reader *reader, const config_setting_t *setting, Problem *problem)
{
    const char *value = config_setting_get_string(setting);
    if (!check_name(reader, setting, problem))
        return false;
    if (!value || strlen(value) >= SETTINGS_VALUE_SIZE)
        return config_text_expected(reader->file, setting,
                                    _("%s should be a number, true, false or a choice, not %s"),
                                    problem);
    int line = reader->is_users ? (int)config_setting_source_line(setting) : 0;
    if (settings_put_option(reader->settings, config_setting_name(config_setting_parent(setting)),
                            config_setting_name(setting), value, line))
        return true;
    config_text_problem(reader->file, setting, problem,
                        ngettext("only %d AI option can be set", "only %d AI options can be set",
                                 SETTINGS_OPTIONS_MAX),
                        SETTINGS_OPTIONS_MAX);
    return false;
}

static bool read_ai(const Reader *reader, const config_setting_t *setting, Problem *problem)
{
    return check_name(reader, setting, problem) &&
           read_group(reader, setting, read_option, problem);
}

/* Never relative to the working directory. */
static char *program_path(const Reader *reader, const char *typed)
{
    if (typed[0] == '~' && G_IS_DIR_SEPARATOR(typed[1]))
        return g_build_filename(g_get_home_dir(), typed + 2, NULL);
    if (g_path_is_absolute(typed))
        return g_strdup(typed);
    g_autofree char *folder = g_path_get_dirname(reader->path);
    g_autofree char *real = path_resolve(folder);
    return real ? g_build_filename(real, typed, NULL) : NULL;
}

static bool read_program(const Reader *reader, const config_setting_t *setting, Problem *problem)
{
    if (!check_name(reader, setting, problem))
        return false;
    const char *typed = config_setting_get_string(setting);
    g_autofree char *path = typed && *typed ? program_path(reader, typed) : NULL;
    if (!path || strlen(path) >= SETTINGS_PATH_SIZE)
        return config_text_expected(reader->file, setting,
                                    _("%s should be a program's path, not %s"), problem);
    Settings *settings = reader->settings;
    const char *id = config_setting_name(setting);
    int at = 0;
    while (at < settings->program_count && strcmp(settings->programs[at].id, id) != 0)
        at++;
    if (at == SETTINGS_PROGRAMS_MAX) {
        config_text_problem(reader->file, setting, problem,
                            ngettext("only %d program can be named",
                                     "only %d programs can be named", SETTINGS_PROGRAMS_MAX),
                            SETTINGS_PROGRAMS_MAX);
        return false;
    }
    settings->program_count += at == settings->program_count;
    text_copy(settings->programs[at].id, ID_SIZE, id);
    text_copy(settings->programs[at].path, SETTINGS_PATH_SIZE, path);
    return true;
}

static bool read_setting(const Reader *reader, const config_setting_t *setting, Problem *problem)
{
    const char *name = config_setting_name(setting);
    if (strcmp(name, "version") == 0)
        return true;
    if (strcmp(name, "ai") == 0)
        return read_group(reader, setting, read_ai, problem);
    if (strcmp(name, "gomocup") == 0)
        return read_group(reader, setting, read_program, problem);
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    for (const SettingsField *field = SETTINGS_FIELDS; field->name; field++) {
        if (strcmp(name, field->name) == 0)
            return settings_read_field(reader->file, setting, field, reader->settings, problem);
        g_ptr_array_add(known, (char *)field->name);
    }
    g_ptr_array_add(known, "version");
    g_ptr_array_add(known, "ai");
    g_ptr_array_add(known, "gomocup");
    config_text_unknown(reader->file, setting, (const char *const *)known->pdata, (int)known->len,
                        problem);
    return false;
}

/* Each of the terms is sound by now, but the opening may not go with the others. */
static void check_opening(const Reader *reader)
{
    Settings *settings = reader->settings;
    Terms terms = settings_terms(settings);
    terms.opening = settings->opening;
    Problem problem;
    if (terms_check(terms, &problem))
        return;
    config_text_problem(reader->file, config_text_member(config_text_root(reader->file), "opening"),
                        &problem, "%s", problem.text);
    settings_warn(reader->warnings, &problem);
    settings->opening = OPENING_FREE;
}

static void read_file(Reader reader, bool may_be_missing)
{
    ConfigText *file;
    Problem problem;
    if (config_text_load(reader.path, &file, &problem) == CONFIG_TEXT_MISSING && may_be_missing)
        return;
    reader.file = file;
    if (!file || !config_text_version(file, SETTINGS_VERSION, &problem) ||
        !read_group(&reader, config_text_root(file), read_setting, &problem)) {
        problem_set(&problem, _("%s - using the default settings"), problem.text);
        settings_warn(reader.warnings, &problem);
        reader.settings->unreadable = reader.is_users;
    } else {
        check_opening(&reader);
    }
    config_text_free(file);
}

void settings_load(Settings *settings, const char *path, SettingsWarnings *warnings)
{
    g_autofree char *installed = path_in(FOLDER_SHARE, FILE_NAME);
    g_autofree char *users = path ? g_strdup(path) : path_in(FOLDER_CONFIG, FILE_NAME);
    settings_defaults(settings);
    if (warnings)
        warnings->count = 0;
    read_file((Reader){NULL, installed, false, settings, warnings}, true);
    read_file((Reader){NULL, users, true, settings, warnings}, !path);
    /* A path cut short would name another file. */
    if (!text_copy(settings->path, sizeof settings->path, users))
        settings->path[0] = '\0';
}

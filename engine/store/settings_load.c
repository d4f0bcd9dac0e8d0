#include "engine/base/text.h"
#include "engine/store/settings_fields.h"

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
        return config_text_expected(reader->file, group, "a group in { }", problem);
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
                        "%.40s is not an id: use up to 32 letters, digits, - and _",
                        config_setting_name(setting));
    return false;
}

static bool read_option(const Reader *reader, const config_setting_t *setting, Problem *problem)
{
    const char *value = config_setting_get_string(setting);
    if (!check_name(reader, setting, problem))
        return false;
    if (!value || strlen(value) >= SETTINGS_VALUE_SIZE)
        return config_text_expected(reader->file, setting, "a number, true, false or a choice",
                                    problem);
    int line = reader->is_users ? (int)config_setting_source_line(setting) : 0;
    if (settings_put_option(reader->settings, config_setting_name(config_setting_parent(setting)),
                            config_setting_name(setting), value, line))
        return true;
    config_text_problem(reader->file, setting, problem, "only %d AI options can be set",
                        SETTINGS_OPTIONS_MAX);
    return false;
}

static bool read_ai(const Reader *reader, const config_setting_t *setting, Problem *problem)
{
    return check_name(reader, setting, problem) &&
           read_group(reader, setting, read_option, problem);
}

static Path home_folder(void)
{
    Path home = path_environment("HOME");
    return home.text[0] ? home : path_environment("USERPROFILE");
}

/* Never relative to the working directory. */
static Path program_path(const Reader *reader, const char *typed)
{
    if (typed[0] == '~' && path_is_separator(typed[1]))
        return path_join(home_folder().text, typed + 2);
    if (path_is_absolute(typed))
        return path_from(typed);
    return path_join(path_real(path_dirname(reader->path).text).text, typed);
}

static bool read_program(const Reader *reader, const config_setting_t *setting, Problem *problem)
{
    if (!check_name(reader, setting, problem))
        return false;
    const char *typed = config_setting_get_string(setting);
    Path path = typed && *typed ? program_path(reader, typed) : path_from("");
    if (!path.text[0] || strlen(path.text) >= SETTINGS_PATH_SIZE)
        return config_text_expected(reader->file, setting, "a program's path", problem);
    Settings *settings = reader->settings;
    const char *id = config_setting_name(setting);
    int at = 0;
    while (at < settings->program_count && strcmp(settings->programs[at].id, id) != 0)
        at++;
    if (at == SETTINGS_PROGRAMS_MAX) {
        config_text_problem(reader->file, setting, problem, "only %d programs can be named",
                            SETTINGS_PROGRAMS_MAX);
        return false;
    }
    settings->program_count += at == settings->program_count;
    text_copy(settings->programs[at].id, ID_SIZE, id);
    text_copy(settings->programs[at].path, SETTINGS_PATH_SIZE, path.text);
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
    const char *known[SETTINGS_FIELD_COUNT + 3] = {"version", "ai", "gomocup"};
    for (int i = 0; i < SETTINGS_FIELD_COUNT; i++) {
        const SettingsField *field = &SETTINGS_FIELDS[i];
        if (strcmp(name, field->name) == 0)
            return settings_read_field(reader->file, setting, field, reader->settings, problem);
        known[i + 3] = field->name;
    }
    config_text_unknown(reader->file, setting, known, SETTINGS_FIELD_COUNT + 3, problem);
    return false;
}

static void read_file(Reader reader, bool may_be_missing)
{
    ConfigText *file;
    Problem problem;
    if (config_text_load(reader.path, &file, &problem) == CONFIG_TEXT_MISSING && may_be_missing)
        return;
    reader.file = file;
    if (!file || !config_text_check_version(file, SETTINGS_VERSION, &problem) ||
        !read_group(&reader, config_text_root(file), read_setting, &problem)) {
        problem_set(&problem, "%s - using the default settings", problem.text);
        settings_warn(reader.warnings, &problem);
        reader.settings->unreadable = reader.is_users;
    }
    config_text_free(file);
}

void settings_load(Settings *settings, const char *path, SettingsWarnings *warnings)
{
    Path installed = path_join(path_share_folder().text, FILE_NAME);
    Path users = path ? path_from(path) : path_join(path_config_folder().text, FILE_NAME);
    settings_defaults(settings);
    if (warnings)
        warnings->count = 0;
    read_file((Reader){NULL, installed.text, false, settings, warnings}, true);
    if (path || users.text[0])
        read_file((Reader){NULL, users.text, true, settings, warnings}, !path);
    /* A path cut short would name another file. */
    if (strlen(users.text) < sizeof settings->path)
        text_copy(settings->path, sizeof settings->path, users.text);
}

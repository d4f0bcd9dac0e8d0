#include "engine/theme/folder.h"

#include <string.h>

#include "engine/base/i18n.h"
#include "engine/base/text.h"
#include "engine/store/config_text.h"
#include "engine/theme/files.h"
#include "engine/theme/value.h"

static const char *const TEXTS[] = {"name", "description", "author", "license", NULL};
static const char *const GROUPS[] = {"board", "grid",      "stones", "markers",
                                     "sweep", "interface", "sounds", NULL};

typedef struct {
    const char *folder;
    const ConfigText *file;
    const FivelineThemeSink *sink;
    bool failed;
} Reader;

static ConfigText *open_config(const char *folder, Problem *problem)
{
    g_autofree char *usual = g_build_filename(folder, THEME_CONFIG_NAME, NULL);
    g_autofree char *path = theme_find_file(folder, THEME_CONFIG_NAME, usual, problem);
    ConfigText *file;
    if (!path || config_text_load(path, &file, problem) != CONFIG_TEXT_OK)
        return NULL;
    if (config_text_version(file, THEME_CONFIG_VERSION, problem))
        return file;
    config_text_free(file);
    return NULL;
}

/* One that is too long ends in "…". */
static void set_label_text(char *text, size_t size, const char *value)
{
    if (text_copy_clean(text, size, value))
        return;
    text_copy(text, size - strlen("…"), text);
    g_strlcat(text, "…", size);
}

static void read_label_text(const ConfigText *file, const char *name, char *text, size_t size)
{
    const config_setting_t *setting = config_text_member(config_text_root(file), name);
    const char *value;
    if (setting && config_text_string(file, setting, &value, NULL) && value[strspn(value, " ")])
        set_label_text(text, size, value);
}

bool theme_folder_label(const char *folder, ThemeLabel *label, Problem *problem)
{
    *label = (ThemeLabel){0};
    g_autofree char *name = g_path_get_basename(folder);
    set_label_text(label->name, sizeof label->name, name);
    ConfigText *file = open_config(folder, problem);
    if (!file)
        return false;
    read_label_text(file, "name", label->name, sizeof label->name);
    read_label_text(file, "description", label->description, sizeof label->description);
    config_text_free(file);
    return true;
}

static void report(Reader *reader, const Problem *problem)
{
    reader->failed = true;
    reader->sink->problem(reader->sink, problem->text);
}

static bool read_file_name(Reader *reader, const ThemeKey *key, const config_setting_t *setting,
                           Problem *problem)
{
    const char *name;
    if (!config_text_string(reader->file, setting, &name, problem))
        return false;
    if (!key->stone && value_is_none(name)) {
        reader->sink->text(reader->sink, key->name, "none");
        return true;
    }
    /* The sink checks the file too, but it cannot know the line. */
    g_autofree char *excerpt = text_excerpt(name, 200);
    g_autofree char *subject = g_strdup_printf("\"%s\"", excerpt);
    Problem cause;
    g_autofree char *path = theme_find_file(reader->folder, name, subject, &cause);
    g_autoptr(GString) content = path ? value_read_file(key, path, subject, &cause) : NULL;
    if (content)
        reader->sink->file(reader->sink, key->name, path);
    else
        config_text_problem(reader->file, setting, problem, "%s: %s", key->name, cause.text);
    return content != NULL;
}

static bool read_variants(Reader *reader, const ThemeKey *key, const config_setting_t *list,
                          Problem *problem)
{
    int count = config_setting_length(list);
    if (count < 1 || count > (key->stone ? ASSET_VARIANTS_MAX : 1)) {
        if (key->stone)
            config_text_problem(reader->file, list, problem, _("%s takes 1 to %d files, not %d"),
                                key->name, ASSET_VARIANTS_MAX, count);
        else
            config_text_problem(reader->file, list, problem, _("%s takes one file, or \"none\""),
                                key->name);
        return false;
    }
    for (int i = 0; i < count; i++)
        if (!read_file_name(reader, key, config_setting_get_elem(list, (unsigned)i), problem))
            report(reader, problem);
    return true;
}

static bool read_text(Reader *reader, const ThemeKey *key, const config_setting_t *setting,
                      Problem *problem)
{
    const char *text;
    if (!config_text_string(reader->file, setting, &text, problem))
        return false;
    Look trial;
    Problem cause;
    if (!value_set_text(&trial, key, text, &cause)) {
        config_text_problem(reader->file, setting, problem, "%s: %s", key->name, cause.text);
        return false;
    }
    reader->sink->text(reader->sink, key->name, text);
    return true;
}

static bool read_value(Reader *reader, const ThemeKey *key, const config_setting_t *setting,
                       Problem *problem)
{
    if (key->kind == KEY_FILE) {
        bool several = config_setting_is_array(setting) || config_setting_is_list(setting);
        return (several ? read_variants : read_file_name)(reader, key, setting, problem);
    }
    if (key->kind != KEY_NUMBER)
        return read_text(reader, key, setting, problem);
    double number;
    if (!config_text_number(reader->file, setting, key->min, key->max, &number, problem))
        return false;
    reader->sink->number(reader->sink, key->name, number);
    return true;
}

static const ThemeKey *member_key(const char *group, const char *member)
{
    g_autoptr(GString) name = g_string_new(NULL);
    g_string_printf(name, "%s.%s", group, member);
    g_string_replace(name, "colour", "color", 1);
    return theme_key_named(name->str);
}

static void unknown_member(const Reader *reader, const char *group, const config_setting_t *setting,
                           Problem *problem)
{
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    for (const ThemeKey *key = THEME_KEYS; key->name; key++)
        if (g_str_has_prefix(key->name, group))
            g_ptr_array_add(known, strchr(key->name, '.') + 1);
    config_text_unknown(reader->file, setting, (const char *const *)known->pdata, (int)known->len,
                        problem);
}

static bool read_group(Reader *reader, const config_setting_t *group, Problem *problem)
{
    const char *name = config_setting_name(group);
    if (!config_setting_is_group(group)) {
        config_text_problem(reader->file, group, problem,
                            _("%s should be a group of settings, as in %s = { ... };"), name, name);
        return false;
    }
    for (int i = 0; i < config_setting_length(group); i++) {
        const config_setting_t *setting = config_setting_get_elem(group, (unsigned)i);
        const ThemeKey *key = member_key(name, config_setting_name(setting));
        if (!key)
            unknown_member(reader, name, setting, problem);
        if (!key || !read_value(reader, key, setting, problem))
            report(reader, problem);
    }
    return true;
}

static bool read_top_setting(Reader *reader, const config_setting_t *setting, Problem *problem)
{
    const char *name = config_setting_name(setting), *text;
    if (g_strv_contains(GROUPS, name))
        return read_group(reader, setting, problem);
    if (g_strv_contains(TEXTS, name))
        return config_text_string(reader->file, setting, &text, problem);
    if (strcmp(name, "version") == 0)
        return true;
    const char *known[G_N_ELEMENTS(TEXTS) + G_N_ELEMENTS(GROUPS)] = {"version"};
    int count = 1;
    for (const char *const *other = TEXTS; *other; other++)
        known[count++] = *other;
    for (const char *const *other = GROUPS; *other; other++)
        known[count++] = *other;
    config_text_unknown(reader->file, setting, known, count, problem);
    return false;
}

int32_t theme_folder_describe(const char *folder, const FivelineThemeSink *sink)
{
    Problem problem;
    ConfigText *file = open_config(folder, &problem);
    Reader reader = {folder, file, sink, false};
    if (!file) {
        report(&reader, &problem);
        return FIVELINE_FAILED;
    }
    const config_setting_t *root = config_text_root(file);
    for (int i = 0; i < config_setting_length(root); i++)
        if (!read_top_setting(&reader, config_setting_get_elem(root, (unsigned)i), &problem))
            report(&reader, &problem);
    config_text_free(file);
    return reader.failed ? FIVELINE_FAILED : FIVELINE_OK;
}

#include "engine/theme/folder.h"

#include <string.h>

#include "engine/base/i18n.h"
#include "engine/base/text.h"
#include "engine/store/config_text.h"
#include "engine/theme/files.h"
#include "engine/theme/value.h"

static const char *const TEXTS[] = {"name",    "description", "author", "license",
                                    "version", THEME_EXTENDS, NULL};

typedef struct {
    const char *folder;
    const ConfigText *file;
    const FivelineThemeSink *sink;
    GHashTable *given; /* the keys that have been read */
    bool failed;
} Reader;

static ConfigText *open_config(const char *folder, Problem *problem)
{
    g_autofree char *usual = g_build_filename(folder, THEME_CONFIG_NAME, NULL);
    g_autofree char *path = theme_find_file(folder, THEME_CONFIG_NAME, usual, problem);
    ConfigText *file;
    if (!path || config_text_load_dotted(path, &file, problem) != CONFIG_TEXT_OK)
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

/* A theme may be named as its folder is: "Sea Glass" is sea-glass. */
static void read_base(const ConfigText *file, char id[THEME_ID_SIZE])
{
    char name[256] = "";
    read_label_text(file, THEME_EXTENDS, name, sizeof name);
    id[0] = '\0';
    if (name[0])
        theme_id_from_name(name, id);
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
    read_base(file, label->extends);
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
    if (count < 1 || count > MAX(key->list_max, 1)) {
        if (key->list_max > 0)
            config_text_problem(reader->file, list, problem, _("%s takes 1 to %d files, not %d"),
                                key->name, key->list_max, count);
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

static bool is_group_name(const char *name)
{
    g_autofree char *prefix = g_strconcat(name, ".", NULL);
    for (const ThemeKey *key = THEME_KEYS; key->name; key++)
        if (g_str_has_prefix(key->name, prefix))
            return true;
    return false;
}

/* Suggests from what could stand in its place, with as many parts as were typed. */
static void pass_over(const Reader *reader, const char *prefix, const config_setting_t *setting)
{
    bool dotted = strchr(config_setting_name(setting), '.');
    g_autoptr(GPtrArray) known = g_ptr_array_new_with_free_func(g_free);
    for (const char *const *text = TEXTS; !*prefix && *text; text++)
        g_ptr_array_add(known, g_strdup(*text));
    for (const ThemeKey *key = THEME_KEYS; key->name; key++) {
        if (!g_str_has_prefix(key->name, prefix))
            continue;
        const char *rest = key->name + strlen(prefix);
        g_autofree char *name = g_strndup(rest, strcspn(rest, dotted ? "" : "."));
        if (!g_ptr_array_find_with_equal_func(known, name, g_str_equal, NULL))
            g_ptr_array_add(known, g_steal_pointer(&name));
    }
    Problem warning;
    config_text_unknown(reader->file, setting, (const char *const *)known->pdata, (int)known->len,
                        &warning);
    reader->sink->text(reader->sink, THEME_WARNING_NOTE, warning.text);
}

static void read_group(Reader *reader, const char *prefix, const config_setting_t *group);

static bool read_setting(Reader *reader, const char *prefix, const config_setting_t *setting,
                         Problem *problem)
{
    g_autoptr(GString) name = g_string_new(prefix);
    g_string_append(name, config_setting_name(setting));
    g_string_replace(name, "colour", "color", 1);
    const ThemeKey *key = theme_key_named(name->str);
    const char *text;
    if (g_strv_contains(TEXTS, name->str))
        return config_text_string(reader->file, setting, &text, problem);
    if (key && g_hash_table_add(reader->given, (gpointer)key))
        return read_value(reader, key, setting, problem);
    if (key) {
        config_text_problem(reader->file, setting, problem, _("%s is set twice"), key->name);
        return false;
    }
    if (!is_group_name(name->str)) {
        pass_over(reader, prefix, setting);
        return true;
    }
    if (!config_setting_is_group(setting)) {
        config_text_problem(reader->file, setting, problem,
                            _("%s should be a group of settings, as in %s = { ... };"), name->str,
                            name->str);
        return false;
    }
    read_group(reader, g_string_append_c(name, '.')->str, setting);
    return true;
}

static void read_group(Reader *reader, const char *prefix, const config_setting_t *group)
{
    Problem problem;
    for (int i = 0; i < config_setting_length(group); i++)
        if (!read_setting(reader, prefix, config_setting_get_elem(group, (unsigned)i), &problem))
            report(reader, &problem);
}

int32_t theme_folder_describe(const char *folder, const FivelineThemeSink *sink)
{
    Problem problem;
    ConfigText *file = open_config(folder, &problem);
    g_autoptr(GHashTable) given = g_hash_table_new(NULL, NULL);
    Reader reader = {folder, file, sink, given, false};
    if (!file) {
        report(&reader, &problem);
        return FIVELINE_FAILED;
    }
    char base[THEME_ID_SIZE];
    read_base(file, base);
    if (base[0])
        sink->text(sink, THEME_EXTENDS, base);
    read_group(&reader, "", config_text_root(file));
    config_text_free(file);
    return reader.failed ? FIVELINE_FAILED : FIVELINE_OK;
}

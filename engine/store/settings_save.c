#include "engine/base/i18n.h"
#include "engine/os/file.h"
#include "engine/store/config_patch.h"
#include "engine/store/config_tokens.h"
#include "engine/store/settings_fields.h"

#include <string.h>

static const char NEW_FILE[] =
    "# Your Fiveline settings. They override the defaults in share/fiveline/fiveline.cfg,\n"
    "# which describes each one. The game keeps your comments when it changes a value.\n"
    "version = 1;\n";

typedef struct {
    const char *names[4];
    char *value;
    bool is_text;
} Change;

static void clear_change(void *change)
{
    g_free(((Change *)change)->value);
}

static bool is_plain(const char *value)
{
    const char *digits = value + (value[0] == '-');
    return (*digits && digits[strspn(digits, "0123456789")] == '\0') ||
           strcmp(value, "true") == 0 || strcmp(value, "false") == 0;
}

static GArray *list_changes(const Settings *before, const Settings *after)
{
    GArray *changes = g_array_new(FALSE, FALSE, sizeof(Change));
    g_array_set_clear_func(changes, clear_change);
    for (const SettingsField *field = SETTINGS_FIELDS; field->name; field++) {
        g_autofree char *old = settings_field_text(before, field);
        g_autofree char *value = settings_field_text(after, field);
        if (strcmp(old, value) == 0)
            continue;
        Change change = {
            {field->name}, g_strdup(value), field->type >= FIELD_ID || !is_plain(value)};
        g_array_append_val(changes, change);
    }
    for (int i = 0; i < after->option_count; i++) {
        const AiSetting *option = &after->options[i];
        const AiSetting *old = settings_find_option(before, option->ai, option->option);
        if (old && strcmp(old->value, option->value) == 0)
            continue;
        Change change = {
            {"ai", option->ai, option->option}, g_strdup(option->value), !is_plain(option->value)};
        g_array_append_val(changes, change);
    }
    return changes;
}

static void apply_change(GString *text, const Change *change)
{
    g_autoptr(GString) quoted = g_string_new(NULL);
    config_quote(quoted, change->value, strlen(change->value));
    config_patch(text, change->names, change->is_text ? quoted->str : change->value);
}

static bool holds_change(const ConfigText *file, const Change *change)
{
    const config_setting_t *setting = config_text_root(file);
    for (const char *const *name = change->names; *name; name++)
        setting = config_text_member(setting, *name);
    return setting && g_strcmp0(config_setting_get_string(setting), change->value) == 0;
}

/* Whether the text parses, and holds the changes if there are any. */
static bool reads_back(const char *path, const GString *text, const GArray *changes,
                       Problem *problem)
{
    ConfigText *file = config_text_parse(path, text->str, text->len, problem);
    bool ok = file && config_text_version(file, SETTINGS_VERSION, problem);
    for (guint i = 0; ok && changes && i < changes->len; i++) {
        const Change *change = &g_array_index(changes, Change, i);
        ok = holds_change(file, change) ||
             FAIL(problem, _("%s: the new value of %s cannot be written into this file"), path,
                  change->names[0]);
    }
    config_text_free(file);
    return ok;
}

static bool write_changes(const char *path, const GArray *changes, Problem *problem)
{
    Encoding encoding = {0};
    g_autofree char *present = NULL;
    FileStatus status = file_load_text(path, CONFIG_TEXT_MAX_BYTES, &present, &encoding, problem);
    g_autoptr(GString) text = g_string_new(present ? present : NEW_FILE);
    if (status != FILE_MISSING && (status != FILE_OK || !reads_back(path, text, NULL, problem)))
        return false;
    for (guint i = 0; i < changes->len; i++)
        apply_change(text, &g_array_index(changes, Change, i));
    g_autoptr(GString) bytes = charset_encode(text->str, encoding);
    /* A guessed charset may be guessed otherwise once a player's name has been added. */
    g_autofree char *again = charset_decode(bytes->str, bytes->len, NULL, NULL);
    if (strcmp(again, text->str) != 0) {
        g_string_free(bytes, TRUE);
        bytes = charset_encode(text->str, (Encoding){.crlf = encoding.crlf});
    }
    g_autofree char *folder = g_path_get_dirname(path);
    return reads_back(path, text, changes, problem) && folder_make(folder, problem) &&
           file_write(path, bytes->str, bytes->len, problem);
}

bool settings_save(const Settings *before, const Settings *after, Problem *problem)
{
    g_autoptr(GArray) changes = list_changes(before, after);
    if (changes->len == 0)
        return true;
    if (!after->path[0])
        return FAIL(problem, "%s", _("the path of the settings file is too long"));
    return write_changes(after->path, changes, problem);
}

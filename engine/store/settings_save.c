#include "engine/base/text.h"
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
    char value[SETTINGS_VALUE_SIZE];
    bool is_text;
} Change;

typedef struct {
    int count;
    Change items[SETTINGS_FIELD_COUNT + SETTINGS_OPTIONS_MAX];
} Changes;

static Change field_change(const Settings *settings, const SettingsField *field)
{
    const void *value = (const char *)settings + field->offset;
    Change change = {.names = {field->name}, .is_text = field->type == FIELD_ID};
    if (field->type == FIELD_ID)
        text_copy(change.value, sizeof change.value, value);
    else if (field->type == FIELD_SWITCH)
        text_copy(change.value, sizeof change.value, *(const bool *)value ? "true" : "false");
    else
        snprintf(change.value, sizeof change.value, "%d", *(const int *)value);
    return change;
}

static Change option_change(const AiSetting *option)
{
    const char *digits = option->value + (option->value[0] == '-');
    bool is_number = *digits && digits[strspn(digits, "0123456789")] == '\0';
    bool is_switch = strcmp(option->value, "true") == 0 || strcmp(option->value, "false") == 0;
    Change change = {{"ai", option->ai, option->option}, "", !is_number && !is_switch};
    text_copy(change.value, sizeof change.value, option->value);
    return change;
}

static void list_changes(const Settings *before, const Settings *after, Changes *changes)
{
    changes->count = 0;
    for (int i = 0; i < SETTINGS_FIELD_COUNT; i++) {
        Change old = field_change(before, &SETTINGS_FIELDS[i]);
        Change change = field_change(after, &SETTINGS_FIELDS[i]);
        if (strcmp(old.value, change.value) != 0)
            changes->items[changes->count++] = change;
    }
    for (int i = 0; i < after->option_count; i++) {
        const AiSetting *option = &after->options[i];
        const AiSetting *old = settings_find_option(before, option->ai, option->option);
        if (!old || strcmp(old->value, option->value) != 0)
            changes->items[changes->count++] = option_change(option);
    }
}

static void apply_change(Buffer *text, const Change *change)
{
    Buffer value = {0};
    if (change->is_text)
        config_quote(&value, change->value, strlen(change->value));
    else
        buffer_append_text(&value, change->value);
    config_patch(text, change->names, buffer_text(&value));
    buffer_free(&value);
}

static bool holds_change(const ConfigText *file, const Change *change)
{
    const config_setting_t *setting = config_text_root(file);
    for (const char *const *name = change->names; *name; name++)
        setting = config_text_member(setting, *name);
    const char *value = setting ? config_setting_get_string(setting) : NULL;
    return value && strcmp(value, change->value) == 0;
}

/* Whether the text parses, and holds the first `count` changes. */
static bool reads_back(const char *path, const Buffer *text, const Change *changes, int count,
                       Problem *problem)
{
    ConfigText *file = config_text_parse(path, buffer_text(text), text->size, problem);
    bool ok = file && config_text_check_version(file, SETTINGS_VERSION, problem);
    for (int i = 0; ok && i < count; i++)
        ok = holds_change(file, &changes[i]) ||
             FAIL(problem, "%s: %s did not read back as written", path, changes[i].names[0]);
    config_text_free(file);
    return ok;
}

static bool write_changes(const char *path, const Changes *changes, Buffer *text, Problem *problem)
{
    TextFormat format = {0};
    FileStatus status = text_read_file(path, CONFIG_TEXT_MAX_BYTES, text, &format, problem);
    if (status == FILE_MISSING)
        buffer_append_text(text, NEW_FILE);
    else if (status != FILE_OK || !reads_back(path, text, NULL, 0, problem))
        return false;
    for (int i = 0; i < changes->count; i++)
        apply_change(text, &changes->items[i]);
    return reads_back(path, text, changes->items, changes->count, problem) &&
           folder_make(path_dirname(path).text, problem) &&
           text_write_file(path, buffer_text(text), format, problem);
}

bool settings_save(const Settings *before, const Settings *after, Problem *problem)
{
    Changes changes;
    list_changes(before, after, &changes);
    if (changes.count == 0)
        return true;
    if (!after->path[0])
        return FAIL(problem, "there is no home folder to keep the settings in");
    Buffer text = {0};
    bool saved = write_changes(after->path, &changes, &text, problem);
    buffer_free(&text);
    return saved;
}

#include "engine/store/config_text.h"

#include "engine/base/i18n.h"
#include "engine/base/spelling.h"
#include "engine/base/text.h"
#include "engine/os/file.h"
#include "engine/store/config_tidy.h"

#include <limits.h>
#include <string.h>

enum { QUOTE_LENGTH_MAX = 47, NAME_PART_MIN = 3 };

struct ConfigText {
    config_t config;
    char *path;
};

/* libconfig's own messages are English, and do not say what it stopped at. */
static void describe_error(const ConfigText *file, const char *text, Problem *problem)
{
    int line = config_error_line(&file->config);
    for (int at = 1; at < line && strchr(text, '\n'); at++)
        text = strchr(text, '\n') + 1;
    text += strspn(text, " \t");
    g_autofree char *typed = g_strndup(text, strcspn(text, "\n"));
    g_autofree char *quote = text_excerpt(typed, QUOTE_LENGTH_MAX);
    if (!quote[0])
        problem_set(problem, _("%s:%d: syntax error"), file->path, line);
    else if (g_str_has_prefix(config_error_text(&file->config), "duplicate"))
        problem_set(problem, _("%s:%d: duplicate setting name in '%s'"), file->path, line, quote);
    else
        problem_set(problem, _("%s:%d: syntax error in '%s'"), file->path, line, quote);
}

static ConfigText *parse(const char *path, const char *bytes, size_t size, bool dotted,
                         Problem *problem)
{
    if (size > CONFIG_TEXT_MAX_BYTES) {
        problem_set(problem, _("%s: larger than %d KiB"), path, CONFIG_TEXT_MAX_BYTES / 1024);
        return NULL;
    }
    g_autofree char *text = charset_decode(bytes, size, NULL, NULL);
    g_autoptr(GString) tidy = g_string_new(NULL);
    if (!config_tidy(path, text, dotted, tidy, problem))
        return NULL;
    ConfigText *file = g_new(ConfigText, 1);
    file->path = g_strdup(path);
    config_init(&file->config);
    if (config_read_string(&file->config, tidy->str))
        return file;
    describe_error(file, text, problem);
    config_text_free(file);
    return NULL;
}

ConfigText *config_text_parse(const char *path, const char *bytes, size_t size, Problem *problem)
{
    return parse(path, bytes, size, false, problem);
}

static ConfigTextStatus load(const char *path, bool dotted, ConfigText **file, Problem *problem)
{
    *file = NULL;
    g_autoptr(GString) bytes = NULL;
    FileStatus status = file_load(path, CONFIG_TEXT_MAX_BYTES, &bytes, problem);
    if (status == FILE_MISSING)
        return CONFIG_TEXT_MISSING;
    if (status != FILE_OK)
        return status == FILE_TOO_BIG ? CONFIG_TEXT_INVALID : CONFIG_TEXT_UNREADABLE;
    *file = parse(path, bytes->str, bytes->len, dotted, problem);
    return *file ? CONFIG_TEXT_OK : CONFIG_TEXT_INVALID;
}

ConfigTextStatus config_text_load(const char *path, ConfigText **file, Problem *problem)
{
    return load(path, false, file, problem);
}

static void restore_dots(config_setting_t *setting)
{
    if (setting->name)
        g_strdelimit(setting->name, (char[]){CONFIG_DOT, '\0'}, '.');
    for (int i = 0; i < config_setting_length(setting); i++)
        restore_dots(config_setting_get_elem(setting, (unsigned)i));
}

ConfigTextStatus config_text_load_dotted(const char *path, ConfigText **file, Problem *problem)
{
    ConfigTextStatus status = load(path, true, file, problem);
    if (*file)
        restore_dots(config_root_setting(&(*file)->config));
    return status;
}

void config_text_free(ConfigText *file)
{
    if (!file)
        return;
    config_destroy(&file->config);
    g_free(file->path);
    g_free(file);
}

const config_setting_t *config_text_root(const ConfigText *file)
{
    return config_root_setting(&file->config);
}

const config_setting_t *config_text_member(const config_setting_t *group, const char *name)
{
    return group ? config_setting_get_member(group, name) : NULL;
}

/* A list's elements go by the list's name. */
static const char *name_of(const config_setting_t *setting)
{
    while (setting && !config_setting_name(setting))
        setting = config_setting_parent(setting);
    return setting ? config_setting_name(setting) : "{ }";
}

void config_text_problem(const ConfigText *file, const config_setting_t *setting, Problem *problem,
                         const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    unsigned line = setting ? config_setting_source_line(setting) : 0;
    if (line > 0)
        problem_set(problem, "%s:%u: %s", file->path, line, message);
    else
        problem_set(problem, "%s: %s", file->path, message);
}

/* The value as it would be typed. */
static char *quote_value(const config_setting_t *setting)
{
    const char *text = config_setting_get_string(setting);
    if (!text)
        return g_strdup(config_setting_is_group(setting) ? "{ … }" : "[ … ]");
    g_autofree char *excerpt = text_excerpt(text, QUOTE_LENGTH_MAX);
    return g_strdup_printf("\"%s\"", excerpt);
}

bool config_text_expected(const ConfigText *file, const config_setting_t *setting,
                          const char *format, Problem *problem)
{
    g_autofree char *found = quote_value(setting);
    config_text_problem(file, setting, problem, format, name_of(setting), found);
    return false;
}

/* The first known name that ends in the typed one, as board_size ends in size; or else the only one
 * that has it inside; or NULL. */
static const char *longer_name(const char *typed, const char *const *known, int known_count)
{
    const char *found = NULL;
    int count = 0;
    for (int i = 0; i < known_count && strlen(typed) >= NAME_PART_MIN; i++) {
        if (g_str_has_suffix(known[i], typed))
            return known[i];
        if (strstr(known[i], typed) && count++ == 0)
            found = known[i];
    }
    return count == 1 ? found : NULL;
}

void config_text_unknown(const ConfigText *file, const config_setting_t *setting,
                         const char *const *known, int known_count, Problem *problem)
{
    Suggestion suggestion = {.typed = name_of(setting)};
    for (int i = 0; i < known_count; i++)
        spelling_offer(&suggestion, known[i]);
    if (!suggestion.best)
        suggestion.best = longer_name(suggestion.typed, known, known_count);
    if (suggestion.best)
        config_text_problem(file, setting, problem, _("unknown setting %s; did you mean %s?"),
                            suggestion.typed, suggestion.best);
    else
        config_text_problem(file, setting, problem, _("unknown setting %s"), suggestion.typed);
}

static bool parse_number(const char *text, double min, double max, double *value)
{
    if (!text)
        return false;
    char *end;
    double number = g_ascii_strtod(text, &end);
    /* libconfig marks a 64-bit number with L. */
    if (end == text || end[strspn(end, "L ")] != '\0' || !(number >= min && number <= max))
        return false;
    *value = number;
    return true;
}

bool config_text_parse_int(const char *text, int min, int max, int *value)
{
    double number;
    if (!parse_number(text, min, max, &number) || number != (int)number)
        return false;
    *value = (int)number;
    return true;
}

bool config_text_parse_bool(const char *text, bool *value)
{
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};
    for (size_t i = 0; text && i < sizeof words / sizeof *words; i++) {
        if (g_ascii_strcasecmp(text, words[i]) == 0) {
            *value = i % 2 == 1;
            return true;
        }
    }
    return false;
}

bool config_text_int(const ConfigText *file, const config_setting_t *setting, int min, int max,
                     int *value, Problem *problem)
{
    if (config_text_parse_int(config_setting_get_string(setting), min, max, value))
        return true;
    g_autofree char *found = quote_value(setting);
    /* Translators: a setting's name, its range, and the value that was found. */
    config_text_problem(file, setting, problem,
                        _("%s should be a whole number from %d to %d, not %s"), name_of(setting),
                        min, max, found);
    return false;
}

bool config_text_number(const ConfigText *file, const config_setting_t *setting, double min,
                        double max, double *value, Problem *problem)
{
    if (parse_number(config_setting_get_string(setting), min, max, value))
        return true;
    g_autofree char *found = quote_value(setting);
    config_text_problem(file, setting, problem, _("%s should be a number from %g to %g, not %s"),
                        name_of(setting), min, max, found);
    return false;
}

bool config_text_bool(const ConfigText *file, const config_setting_t *setting, bool *value,
                      Problem *problem)
{
    return config_text_parse_bool(config_setting_get_string(setting), value) ||
           config_text_expected(file, setting, _("%s should be true or false, not %s"), problem);
}

bool config_text_string(const ConfigText *file, const config_setting_t *setting, const char **value,
                        Problem *problem)
{
    const char *text = config_setting_get_string(setting);
    if (!text) {
        config_text_expected(file, setting, _("%s should be text in quotes, not %s"), problem);
        return false;
    }
    *value = text;
    return true;
}

int config_text_version(const ConfigText *file, int newest, Problem *problem)
{
    const config_setting_t *setting = config_text_member(config_text_root(file), "version");
    int version = 1;
    if (setting && !config_text_parse_int(config_setting_get_string(setting), 1, INT_MAX, &version))
        return config_text_expected(file, setting,
                                    _("%s should be a whole number such as 1, not %s"), problem);
    if (version <= newest)
        return version;
    config_text_problem(file, setting, problem,
                        _("version %d is from a newer Fiveline; this one reads version %d"),
                        version, newest);
    return 0;
}

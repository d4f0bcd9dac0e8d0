#include "engine/store/config_text.h"

#include "engine/base/spelling.h"
#include "engine/base/text.h"
#include "engine/store/config_tidy.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { QUOTE_SIZE = 48, EXPECTED_SIZE = 80, NAME_PART_MIN = 3 };

struct ConfigText {
    config_t config;
    Path path;
};

/* libconfig's own messages do not say what it stopped at. */
static void quote_line(const char *text, int line, Problem *problem)
{
    for (; line > 1 && strchr(text, '\n'); line--)
        text = strchr(text, '\n') + 1;
    text += strspn(text, " \t");
    char typed[QUOTE_SIZE * 2];
    char quote[QUOTE_SIZE];
    snprintf(typed, sizeof typed, "%.*s", (int)strcspn(text, "\n"), text);
    text_copy_clean(quote, sizeof quote, typed);
    if (problem && quote[0])
        problem_set(problem, "%s in '%s'", problem->text, quote);
}

static ConfigText *parse_tidy(const char *path, const char *text, const char *tidy,
                              Problem *problem)
{
    ConfigText *file = malloc(sizeof *file);
    if (!file) {
        problem_set(problem, "%s: out of memory", path);
        return NULL;
    }
    file->path = path_from(path);
    config_init(&file->config);
    if (config_read_string(&file->config, tidy))
        return file;
    problem_set(problem, "%s:%d: %s", path, config_error_line(&file->config),
                config_error_text(&file->config));
    quote_line(text, config_error_line(&file->config), problem);
    config_text_free(file);
    return NULL;
}

ConfigText *config_text_parse(const char *path, const char *bytes, size_t size, Problem *problem)
{
    if (size > CONFIG_TEXT_MAX_BYTES) {
        problem_set(problem, "%s: larger than %d KiB", path, CONFIG_TEXT_MAX_BYTES / 1024);
        return NULL;
    }
    Buffer text = {0};
    Buffer tidy = {0};
    ConfigText *file = NULL;
    text_decode(bytes, size, &text);
    if (text.failed)
        problem_set(problem, "%s: out of memory", path);
    else if (config_tidy(path, buffer_text(&text), &tidy, problem))
        file = parse_tidy(path, buffer_text(&text), buffer_text(&tidy), problem);
    buffer_free(&text);
    buffer_free(&tidy);
    return file;
}

ConfigTextStatus config_text_load(const char *path, ConfigText **file, Problem *problem)
{
    *file = NULL;
    Buffer bytes = {0};
    FileStatus status = file_read(path, CONFIG_TEXT_MAX_BYTES, &bytes, problem);
    if (status == FILE_MISSING)
        return CONFIG_TEXT_MISSING;
    if (status != FILE_OK)
        return status == FILE_TOO_BIG ? CONFIG_TEXT_INVALID : CONFIG_TEXT_UNREADABLE;
    *file = config_text_parse(path, bytes.data, bytes.size, problem);
    buffer_free(&bytes);
    return *file ? CONFIG_TEXT_OK : CONFIG_TEXT_INVALID;
}

void config_text_free(ConfigText *file)
{
    if (file)
        config_destroy(&file->config);
    free(file);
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
    return setting ? config_setting_name(setting) : "the file";
}

void config_text_problem(const ConfigText *file, const config_setting_t *setting, Problem *problem,
                         const char *format, ...)
{
    Problem message;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message.text, sizeof message.text, format, arguments);
    va_end(arguments);
    unsigned line = setting ? config_setting_source_line(setting) : 0;
    if (line > 0)
        problem_set(problem, "%s:%u: %s", file->path.text, line, message.text);
    else
        problem_set(problem, "%s: %s", file->path.text, message.text);
}

bool config_text_expected(const ConfigText *file, const config_setting_t *setting,
                          const char *expected, Problem *problem)
{
    const char *text = config_setting_get_string(setting);
    char quote[QUOTE_SIZE];
    text_copy_clean(quote, sizeof quote, text);
    if (text)
        config_text_problem(file, setting, problem, "%s should be %s, not \"%s\"", name_of(setting),
                            expected, quote);
    else
        config_text_problem(file, setting, problem, "%s should be %s, not a %s", name_of(setting),
                            expected, config_setting_is_group(setting) ? "group" : "list");
    return false;
}

/* The only known name that has the typed one in it, as board_size has size, or NULL. */
static const char *longer_name(const char *typed, const char *const *known, int known_count)
{
    const char *found = NULL;
    for (int i = 0; i < known_count && strlen(typed) >= NAME_PART_MIN; i++) {
        if (!strstr(known[i], typed))
            continue;
        if (found)
            return NULL;
        found = known[i];
    }
    return found;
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
        config_text_problem(file, setting, problem, "unknown setting %s; did you mean %s?",
                            suggestion.typed, suggestion.best);
    else
        config_text_problem(file, setting, problem, "unknown setting %s", suggestion.typed);
}

static bool parse_number(const char *text, double min, double max, double *value)
{
    if (!text)
        return false;
    char *end;
    double number = strtod(text, &end);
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
        if (text_equal_nocase(text, words[i])) {
            *value = i % 2 == 1;
            return true;
        }
    }
    return false;
}

bool config_text_int(const ConfigText *file, const config_setting_t *setting, int min, int max,
                     int *value, Problem *problem)
{
    char expected[EXPECTED_SIZE];
    snprintf(expected, sizeof expected, "a whole number from %d to %d", min, max);
    return config_text_parse_int(config_setting_get_string(setting), min, max, value) ||
           config_text_expected(file, setting, expected, problem);
}

bool config_text_number(const ConfigText *file, const config_setting_t *setting, double min,
                        double max, double *value, Problem *problem)
{
    char expected[EXPECTED_SIZE];
    snprintf(expected, sizeof expected, "a number from %g to %g", min, max);
    return parse_number(config_setting_get_string(setting), min, max, value) ||
           config_text_expected(file, setting, expected, problem);
}

bool config_text_bool(const ConfigText *file, const config_setting_t *setting, bool *value,
                      Problem *problem)
{
    return config_text_parse_bool(config_setting_get_string(setting), value) ||
           config_text_expected(file, setting, "true or false", problem);
}

bool config_text_string(const ConfigText *file, const config_setting_t *setting, const char **value,
                        Problem *problem)
{
    const char *text = config_setting_get_string(setting);
    if (!text) {
        config_text_expected(file, setting, "text in quotes", problem);
        return false;
    }
    *value = text;
    return true;
}

bool config_text_check_version(const ConfigText *file, int newest, Problem *problem)
{
    const config_setting_t *setting = config_text_member(config_text_root(file), "version");
    int version = 1;
    if (setting && !config_text_parse_int(config_setting_get_string(setting), 1, INT_MAX, &version))
        return config_text_expected(file, setting, "a whole number such as 1", problem);
    if (version <= newest)
        return true;
    config_text_problem(file, setting, problem,
                        "version %d is from a newer Fiveline; this one reads version %d", version,
                        newest);
    return false;
}

#include "engine/base/flags.h"

#include "engine/base/spelling.h"
#include "engine/base/text.h"

#include <errno.h>
#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FLAG_COLUMN = 20 };

int flags_usage_error(const Usage *usage, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *clean = text_clean(message);
    fprintf(stderr, "%s: %s\nUsage: %s %s\nTry '%s --help'.\n", usage->command, clean,
            usage->command, usage->synopsis, usage->command);
    return EXIT_USAGE;
}

static void print_flag(const char *name, const char *placeholder, const char *help)
{
    int padding = FLAG_COLUMN - 1 - (int)strlen(name);
    printf("  %s %-*s %s\n", name, padding > 0 ? padding : 0, placeholder, help);
}

static void print_help(const Usage *usage)
{
    printf("Usage: %s %s\n\n%s\n\nOptions:\n", usage->command, usage->synopsis, usage->about);
    for (const Flag *flag = usage->flags; flag && flag->name; flag++)
        print_flag(flag->name, flag->placeholder, flag->help);
    print_flag("--help", "", "print this help");
    print_flag("--version", "", "print the version");
}

static const Flag *find_flag(const Usage *usage, const char *name, Problem *problem)
{
    Suggestion suggestion = {.typed = name};
    spelling_offer(&suggestion, "--help");
    for (const Flag *flag = usage->flags; flag && flag->name; flag++) {
        if (strcmp(flag->name, name) == 0)
            return flag;
        spelling_offer(&suggestion, flag->name);
    }
    if (suggestion.best && strcmp(suggestion.best, name) != 0)
        problem_set(problem, "unknown option %s; did you mean %s?", name, suggestion.best);
    else
        problem_set(problem, "unknown option %s", name);
    return NULL;
}

static bool store_value(const Flag *flag, const char *value, Problem *problem)
{
    if (flag->text) {
        *flag->text = value;
        return true;
    }
    const char *digits = value + (flag->number && *value == '-');
    bool is_number = *digits && digits[strspn(digits, "0123456789")] == '\0';
    errno = 0;
    if (flag->number) {
        long long number = strtoll(value, NULL, 10);
        if (!is_number || number < flag->min || number > flag->max)
            return FAIL(problem, "%s takes a whole number from %d to %d, not '%s'", flag->name,
                        flag->min, flag->max, value);
        *flag->number = (int)number;
        return true;
    }
    unsigned long long number = strtoull(value, NULL, 10);
    if (!is_number || errno == ERANGE)
        return FAIL(problem, "%s takes a whole number from 0 to 2^64 - 1, not '%s'", flag->name,
                    value);
    *flag->uint64 = number;
    return true;
}

/* Reads the flag at argv[*at], and moves on to its value if that is the next argument. */
static bool read_flag(const Usage *usage, int argc, char **argv, int *at, Problem *problem)
{
    const char *argument = argv[*at];
    const char *equals = strchr(argument, '=');
    g_autofree char *name = g_strndup(argument, strcspn(argument, "="));
    const Flag *flag = find_flag(usage, name, problem);
    if (!flag)
        return false;
    if (flag->on) {
        *flag->on = true;
        return !equals || FAIL(problem, "%s takes no value", name);
    }
    if (equals)
        return store_value(flag, equals + 1, problem);
    if (*at + 1 == argc || strncmp(argv[*at + 1], "--", 2) == 0)
        return FAIL(problem, "%s needs a value: %s %s", name, name, flag->placeholder);
    return store_value(flag, argv[++*at], problem);
}

static bool read_all(const Usage *usage, int argc, char **argv, Arguments *arguments,
                     Problem *problem)
{
    bool flags_ended = false;
    for (int at = 1; at < argc; at++) {
        if (flags_ended || argv[at][0] != '-' || argv[at][1] == '\0') {
            if (arguments->count == usage->max_operands || arguments->count == OPERANDS_MAX)
                return FAIL(problem, "unexpected argument '%s'", argv[at]);
            arguments->operands[arguments->count++] = argv[at];
        } else if (strcmp(argv[at], "--") == 0) {
            flags_ended = true;
        } else if (!read_flag(usage, argc, argv, &at, problem)) {
            return false;
        }
    }
    return arguments->count >= usage->min_operands || FAIL(problem, "an argument is missing");
}

bool flags_parse(const Usage *usage, int argc, char **argv, Arguments *arguments)
{
    *arguments = (Arguments){.exit_status = EXIT_OK};
    for (int at = 1; at < argc && strcmp(argv[at], "--") != 0; at++) {
        if (strcmp(argv[at], "--help") == 0 || strcmp(argv[at], "-h") == 0) {
            print_help(usage);
            return false;
        }
        if (strcmp(argv[at], "--version") == 0) {
            printf("%.*s %s\n", (int)strcspn(usage->command, " "), usage->command,
                   FIVELINE_VERSION);
            return false;
        }
    }
    Problem problem;
    if (read_all(usage, argc, argv, arguments, &problem))
        return true;
    arguments->exit_status = flags_usage_error(usage, "%s", problem.text);
    return false;
}

/* Command-line flags, declared as a table from which --help is written too.
 *
 *     const Flag flags[] = {FLAG_INT("--time", "MS", &time, 1, 60000, "time for a move"), {0}};
 *     const Usage usage = {"fiveline-cli move", "[--time MS]", "Prints a move.", flags, 0, 0};
 *     Arguments arguments;
 *     if (!flags_parse(&usage, argc, argv, &arguments))
 *         return arguments.exit_status;
 */
#ifndef ENGINE_BASE_FLAGS_H
#define ENGINE_BASE_FLAGS_H

#include "engine/base/problem.h"

#include <stdint.h>

enum { EXIT_OK = 0, EXIT_BAD_INPUT = 1, EXIT_USAGE = 2 };
enum { OPERANDS_MAX = 256 };

/* One of the four pointers is set. A flag that is not given leaves its variable alone. */
typedef struct {
    const char *name;
    const char *placeholder;
    const char *help;
    bool *on;
    const char **text;
    uint64_t *uint64;
    int *number;
    int min, max;
} Flag;

// clang-format off
#define FLAG_SWITCH(name, variable, help) {name, "", help, .on = (variable)}
#define FLAG_TEXT(name, placeholder, variable, help) {name, placeholder, help, .text = (variable)}
#define FLAG_UINT64(name, placeholder, variable, help) \
    {name, placeholder, help, .uint64 = (variable)}
#define FLAG_INT(name, placeholder, variable, low, high, help) \
    {name, placeholder, help, .number = (variable), .min = (low), .max = (high)}
// clang-format on

typedef struct {
    const char *command;  /* such as "fiveline-cli arena" */
    const char *synopsis; /* what follows the command in the usage line */
    const char *about;    /* lines of at most 80 characters, with no last newline */
    const Flag *flags;    /* ends with {0}; may be NULL */
    int min_operands, max_operands;
} Usage;

typedef struct {
    int exit_status;
    int count;
    const char *operands[OPERANDS_MAX + 1]; /* NULL past `count` */
} Arguments;

/* Reads argv[1] onwards: `--name value`, `--name=value` and operands in any order, and only
 * operands after `--`. Returns false if the program should end with `arguments->exit_status`,
 * having printed the help, the version or a usage error. */
bool flags_parse(const Usage *usage, int argc, char **argv, Arguments *arguments);

/* Prints a usage error that the table cannot express. Returns EXIT_USAGE. */
int flags_usage_error(const Usage *usage, const char *format, ...) PRINTF_LIKE(2, 3);

#endif

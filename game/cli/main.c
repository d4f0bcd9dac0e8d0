#include "engine/base/spelling.h"
#include "engine/os/program.h"
#include "game/cli/commands.h"
#include "game/cli/output.h"

#include <errno.h>
#include <glib.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    const char *name;
    int (*run)(int argc, char **argv);
    const char *summary;
} Command;

static const Command COMMANDS[] = {
    {"analyze", command_analyze, "show a position's threats, notes and deciding move"},
    {"check", command_check, "try a plugin or theme, and say what to fix"},
    {"bot", command_bot, "play a match on a server with an AI"},
    {"convert", command_convert, "write a game record in another format, such as SGF or RenLib"},
    {"move", command_move, "print an AI's move"},
    {"new", command_new, "write a starting point for an AI or a theme"},
    {"pack", command_pack, "make a zip of a theme or an AI"},
    {"install", command_install, "install a theme or an AI"},
    {"plugins", command_plugins, "list the AIs and themes, and any that were refused"},
    {"serve", command_serve, "serve the match API over HTTP"},
    {"status", command_status, "show the saved match"},
    {"arena", command_arena, "play two AIs against each other and rate them"},
    {"tournament", command_tournament, "rank several AIs, or a folder of them"},
    {"solve", command_solve, "prove a forced win, and print its line"},
    {"evaluate", command_evaluate, "print the best moves, with their chances and lines"},
    {"puzzles", command_puzzles, "list the bundled puzzles"},
    {"bench", command_bench, "measure the speed of the search"},
};

enum { COMMAND_COUNT = sizeof COMMANDS / sizeof *COMMANDS };

static GString *describe_commands(void)
{
    GString *about = g_string_new("Fiveline without a window.\n\nCommands:\n");
    for (int i = 0; i < COMMAND_COUNT; i++)
        g_string_append_printf(about, "  %-11s %s\n", COMMANDS[i].name, COMMANDS[i].summary);
    return g_string_append(
        about, "\n'fiveline-cli COMMAND --help' describes a command. The exit status is 0, 1 for\n"
               "bad input or a failed check, or 2 for wrong usage.");
}

static int run_command(const Usage *usage, int argc, char **argv)
{
    Suggestion suggestion = {.typed = argv[0]};
    for (int i = 0; i < COMMAND_COUNT; i++) {
        if (strcmp(COMMANDS[i].name, argv[0]) == 0)
            return COMMANDS[i].run(argc, argv);
        spelling_offer(&suggestion, COMMANDS[i].name);
    }
    if (suggestion.best)
        return flags_usage_error(usage, "unknown command '%s'; did you mean '%s'?", argv[0],
                                 suggestion.best);
    return flags_usage_error(usage, "unknown command '%s'", argv[0]);
}

static int run(int argc, char **argv)
{
    g_autoptr(GString) about = describe_commands();
    const Usage usage = {"fiveline-cli", "COMMAND [OPTION...]", about->str, NULL, 0, 1};
    char *help[] = {argc > 2 ? argv[2] : argv[0], "--help", NULL};
    if (argc > 1 && strcmp(argv[1], "help") == 0) {
        if (argc > 2)
            return run_command(&usage, 2, help);
        argv = help;
    }
    if (argc > 1 && argv[1][0] != '-')
        return run_command(&usage, argc - 1, argv + 1);
    Arguments arguments;
    if (!flags_parse(&usage, argc, argv, &arguments))
        return arguments.exit_status;
    return flags_usage_error(&usage, "a command must come first");
}

int main(int argc, char **argv)
{
    program_start(&argc, &argv);
    int status = run(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout))
        return output_error("cannot write the result: %s", strerror(errno));
    return status;
}

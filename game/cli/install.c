#include "engine/host/share/install.h"
#include "game/cli/commands.h"
#include "game/cli/output.h"

static bool is_agreed(const Problem *question)
{
    fprintf(stderr, "%s\nInstall it? [y/N] ", question->text);
    fflush(stderr);
    char answer[16];
    if (!fgets(answer, sizeof answer, stdin)) {
        fputc('\n', stderr);
        return false;
    }
    g_strstrip(answer);
    return g_ascii_strcasecmp(answer, "y") == 0 || g_ascii_strcasecmp(answer, "yes") == 0;
}

int command_install(int argc, char **argv)
{
    bool yes = false;
    const Flag flags[] = {FLAG_SWITCH("--yes", &yes, "install an AI without asking"), {0}};
    const Usage usage = {
        "fiveline-cli install",
        "[--yes] PATH",
        "Installs a theme or an AI for you, and prints its id. PATH is a zip, a folder,\n"
        "a plugin's library or a pbrain- program. An AI is a program, so it asks first.",
        flags,
        1,
        1};
    Arguments arguments;
    if (!flags_parse(&usage, argc, argv, &arguments))
        return arguments.exit_status;
    Problem problem, question;
    g_autoptr(Package) package = package_read(arguments.operands[0], &problem);
    if (!package || (package->is_ai && !install_question(package, &question, &problem)))
        return output_error("%s", problem.text);
    if (package->is_ai && !yes && !is_agreed(&question))
        return output_error("nothing was installed; answer y, or pass --yes");
    Installed installed;
    if (!install_package(package, NULL, &installed, &problem))
        return output_error("%s", problem.text);
    if (installed.note.text[0])
        output_warning("%s", installed.note.text);
    puts(installed.id);
    return EXIT_OK;
}

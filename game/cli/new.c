#include "engine/base/text.h"
#include "engine/host/catalog/module.h"
#include "engine/host/check/starter.h"
#include "engine/theme/authoring.h"
#include "game/cli/commands.h"
#include "game/cli/output.h"

static int new_ai(const Starter *starter, const char *folder)
{
    char id[ENTRY_ID_SIZE];
    Problem problem;
    if (!starter_write(starter, folder, id, &problem))
        return output_error("%s", problem.text);
    output_line("Wrote the AI \"%s\" to %s. In that folder:", id, folder);
    g_autofree char *commands = starter_commands(starter, id);
    fputs(commands, stdout);
    return EXIT_OK;
}

static int new_theme(const char *folder)
{
    Problem problem;
    g_autofree char *assets = assets_folder();
    if (!theme_write_starter(folder, assets, &problem))
        return output_error("%s", problem.text);
    output_line("Wrote a theme to %s. Edit its theme.cfg, try it with 'fiveline-cli check',",
                folder);
    puts("and drop the folder on the game's window. 'fiveline-cli pack' zips it for others.");
    return EXIT_OK;
}

int command_new(int argc, char **argv)
{
    const char *language = NULL;
    const Flag flags[] = {
        FLAG_TEXT("--language", "ID", &language, "of an AI: " STARTER_LANGUAGES " (default c)"),
        {0}};
    const Usage usage = {
        "fiveline-cli new",
        "ai|theme DIR [--language ID]",
        "Writes a small working AI or theme into DIR, which must be new or empty.\n"
        "It is named after the folder.",
        flags,
        2,
        2};
    Arguments arguments;
    if (!flags_parse(&usage, argc, argv, &arguments))
        return arguments.exit_status;
    const char *kind = arguments.operands[0], *folder = arguments.operands[1];
    if (!*folder)
        return flags_usage_error(&usage, "DIR is empty");
    const Starter *starter = starter_for_language(language ? language : "c");
    if (!starter)
        return flags_usage_error(&usage, "--language takes " STARTER_LANGUAGES ", not '%s'",
                                 language);
    if (g_ascii_strcasecmp(kind, "ai") == 0)
        return new_ai(starter, folder);
    if (language)
        return flags_usage_error(&usage, "--language goes with 'new ai'");
    if (g_ascii_strcasecmp(kind, "theme") == 0)
        return new_theme(folder);
    return flags_usage_error(&usage, "expected 'ai' or 'theme', not '%s'", kind);
}

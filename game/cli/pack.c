#include "engine/host/catalog/resolve.h"
#include "engine/host/catalog/themes.h"
#include "engine/host/share/archive.h"
#include "engine/host/share/package.h"
#include "engine/os/paths.h"
#include "game/cli/commands.h"
#include "game/cli/output.h"

/* So that nobody is sent a theme that will not install. */
static bool theme_loads(const char *folder, Problem *problem)
{
    ThemeEntry theme;
    Look look;
    if (!theme_entry_of_folder(folder, &theme, problem) ||
        !theme_load(&theme, ART_WHOLE, NULL, &look, problem))
        return false;
    for (char **warning = look.warnings; warning && *warning; warning++)
        output_warning("%s", *warning);
    look_free(&look);
    ThemeEntry base;
    if (theme.extends[0] && theme_resolve(theme.extends, &base) && base.origin != ORIGIN_BUNDLED)
        output_warning("it extends \"%s\", which others will have to install first", base.id);
    return true;
}

int command_pack(int argc, char **argv)
{
    const Usage usage = {
        "fiveline-cli pack",
        "DIR OUT.zip",
        "Makes a zip of a theme's folder or an AI's, for 'install' or to drop on the\n"
        "window. Hidden files are left out, and so is all of a build folder but the\n"
        "plugins and pbrain- programs in it. An older OUT.zip is replaced.",
        NULL,
        2,
        2};
    Arguments arguments;
    if (!flags_parse(&usage, argc, argv, &arguments))
        return arguments.exit_status;
    const char *folder = arguments.operands[0], *out = arguments.operands[1];
    if (!path_has_extension(out, ".zip"))
        return flags_usage_error(&usage, "OUT must end in .zip");
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR))
        return output_error("%s is not a folder", folder);
    Problem problem;
    g_autoptr(Package) package = package_read(folder, &problem);
    if (!package || (!package->is_ai && !theme_loads(folder, &problem)) ||
        !archive_write(out, package->files, package->name, &problem))
        return output_error("%s", problem.text);
    return EXIT_OK;
}

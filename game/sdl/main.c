#include "engine/base/flags.h"
#include "engine/base/i18n.h"
#include "engine/os/memory.h"
#include "engine/os/program.h"
#include "game/sdl/loop.h"
#include "game/sdl/screenshot.h"

#include <stdio.h>
#include <stdlib.h>

enum { LONGEST_WAIT_MS = 1000 };

static int fail(const Problem *problem)
{
    fprintf(stderr, "fiveline: %s\n", problem->text);
    return EXIT_BAD_INPUT;
}

static void print_notices(const App *app)
{
    for (int i = 0; i < app->notices.count; i++)
        fprintf(stderr, "fiveline: %s\n", app->notices.items[i].sentence.text);
}

static int save_screenshot(Frontend *frontend, const char *path, bool record_opened)
{
    App *app = &frontend->services.app;
    if (!catalog_find_theme(&app->catalog, app->settings.theme))
        app_notify(app, TOPIC_THEME,
                   sentence(_("The theme \"%s\" is not installed. Choose another in Settings."),
                            app->settings.theme)
                       .text);
    print_notices(app);
    app->notices.count = 0;
    if (!frontend->theme_ready || !record_opened)
        return EXIT_BAD_INPUT;
    Problem problem;
    return screenshot_save(frontend, path, &problem) ? EXIT_OK : fail(&problem);
}

static int play(Frontend *frontend, bool fullscreen)
{
    print_notices(&frontend->services.app);
    Problem problem;
    if (!frontend_open_window(frontend, fullscreen, &problem))
        return fail(&problem);
    while (!frontend->quit)
        loop_step(frontend, LONGEST_WAIT_MS);
    return EXIT_OK;
}

int main(int argc, char **argv)
{
    program_start(&argc, &argv);
    Launch launch = {0};
    HostOptions host = {0};
    bool fullscreen = false;
    const char *screenshot = NULL;
    const Flag flags[] = {
        FLAG_TEXT("--config", "FILE", &launch.config, "use this settings file"),
        FLAG_INT("--size", "N", &launch.size, BOARD_MIN_SIZE, BOARD_MAX_SIZE, "the board: 9 to 22"),
        FLAG_TEXT("--rule", "ID", &launch.rule, "freestyle, standard, renju, caro or caro-exact"),
        FLAG_TEXT("--opening", "ID", &launch.opening,
                  "free, pro, swap, swap2, rif, soosyrv8 or taraguchi10"),
        FLAG_TEXT("--clock", "M+S", &launch.clock, "minutes each, and seconds a move; or 'none'"),
        FLAG_TEXT("--ai", "ID", &launch.ai, "play this level or pbrain:PATH, or 'human'"),
        FLAG_TEXT("--theme", "ID", &launch.theme, "use this theme"),
        FLAG_TEXT("--language", "CODE", &launch.language,
                  "en, cs, de, es, ja, ko, pl, ru, vi, zh_CN, zh_TW or auto"),
        FLAG_SWITCH("--new-match", &launch.new_match, "begin a new match instead of resuming"),
        FLAG_SWITCH("--fullscreen", &fullscreen, "fill the screen"),
        FLAG_TEXT("--screenshot", "FILE", &screenshot, "save a PNG of the theme in use, and exit"),
        FLAG_SWITCH("--log", &host.log_to_stderr, "print the plugins' log"),
        FLAG_SWITCH("--no-isolation", &host.no_isolation, "run all plugins in this process"),
        {0}};
    const Usage usage = {
        "fiveline",
        "[OPTION...] [RECORD]",
        "Five in a row. A RECORD (.sgf, .lib, .psq, .pos or .txt) opens in Review,\n"
        "or in Study if it is more than one line of play, or a diagram.\n"
        "An option overrides its setting for this run.",
        flags,
        0,
        1};
    Arguments arguments;
    if (!flags_parse(&usage, argc, argv, &arguments))
        return arguments.exit_status;
    Problem problem;
    if (!launch_check(&launch, &problem))
        return flags_usage_error(&usage, "%s", problem.text);
    program_use_language();
    host_configure(host);
    launch.for_picture = screenshot != NULL;

    /* Before SDL has allocated anything. Its large blocks are all surfaces. */
    SDL_SetMemoryFunctions(memory_to_fill, calloc, realloc, free);
    SDL_SetMainReady();
    Frontend *frontend = frontend_open(&launch, &problem);
    if (!frontend)
        return fail(&problem);
    bool opened = arguments.count == 0 ||
                  services_open_operand(&frontend->services, &launch, arguments.operands[0]);
    int status =
        screenshot ? save_screenshot(frontend, screenshot, opened) : play(frontend, fullscreen);
    frontend_close(frontend);
    return status;
}

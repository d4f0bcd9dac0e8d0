#include "tests/window/fixture.h"

#include "engine/rules/notation.h"
#include "game/sdl/events.h"

#include <string.h>

Frontend *open_game(Launch launch)
{
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 0);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    g_setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE); /* not the developer's screen reader */
    SDL_SetMainReady();
    Problem problem;
    Frontend *frontend = frontend_open(&launch, &problem);
    if (!frontend || !frontend_open_window(frontend, false, &problem)) {
        print_error("%s\n", problem.text);
        abort();
    }
    RUN_UNTIL(frontend, frontend->services.app.catalog_complete);
    settle(frontend);
    return frontend;
}

void settle(Frontend *frontend)
{
    loop_step(frontend, 0);
    loop_step(frontend, 0);
}

void play_in_turn(Frontend *frontend, const char *moves)
{
    const App *app = &frontend->services.app;
    Point point;
    for (size_t length; (length = point_parse(moves, app_game(app)->board.size, &point)) > 0;) {
        RUN_UNTIL(frontend, play_accepts_point(app));
        frontend_act(frontend, action_play(point));
        moves += length + strspn(moves + length, " ");
    }
}

void drop_file(Frontend *frontend, const char *path)
{
    SDL_Event event = {.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}};
    events_handle(frontend, &event); /* sdl2-compat cannot queue a drop */
    settle(frontend); /* NOLINT(clang-analyzer-unix.Malloc): the game frees the name */
}

#include "tests/window/fixture.h"

#include "engine/rules/notation.h"

#include <string.h>

Game *open_game(Launch launch)
{
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 0);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    SDL_SetMainReady();
    Problem problem;
    Game *game = game_open(&launch, &problem);
    if (!game || !game_open_window(game, false, &problem)) {
        print_error("%s\n", problem.text);
        abort();
    }
    RUN_UNTIL(game, game->services.app.catalog_complete);
    settle(game);
    return game;
}

void settle(Game *game)
{
    game_step(game, 0);
    game_step(game, 0);
}

void play_in_turn(Game *game, const char *moves)
{
    const App *app = &game->services.app;
    Point point;
    for (size_t length; (length = point_parse(moves, table_round(app)->board.size, &point)) > 0;) {
        RUN_UNTIL(game, table_accepts_stone(app));
        game_act(game, action_play(point));
        moves += length + strspn(moves + length, " ");
    }
}

void drop_file(Game *game, const char *path)
{
    SDL_Event event = {.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}};
    SDL_PushEvent(&event);
    settle(game); /* NOLINT(clang-analyzer-unix.Malloc): the game frees the name */
}

/* The whole game in this process, with its real window, files and plugins. It uses SDL's dummy
 * video driver unless SDL_VIDEODRIVER names another. */
#ifndef TESTS_WINDOW_FIXTURE_H
#define TESTS_WINDOW_FIXTURE_H

#include "game/sdl/game.h"
#include "tests/app/fixture.h"
#include "tests/host/fixture.h"

/* Runs the game until the condition holds. The limit only stops a test that would hang. */
#define RUN_UNTIL(game, condition)                                                                 \
    for (Uint32 began = SDL_GetTicks(); !(condition); game_step(game, 10))                         \
    assert_true(SDL_GetTicks() - began < 30000)

Game *open_game(Launch launch);
/* Handles what has been pushed, and draws. */
void settle(Game *game);
/* Waits for each turn, then plays there. */
void play_in_turn(Game *game, const char *moves);
void drop_file(Game *game, const char *path);

#endif

/* The whole game in this process, with its real window, files and plugins. It uses SDL's dummy
 * video driver unless SDL_VIDEODRIVER names another. */
#ifndef TESTS_WINDOW_FIXTURE_H
#define TESTS_WINDOW_FIXTURE_H

#include "game/sdl/loop.h"
#include "tests/host/fixture.h"
#include "tests/model/fixture.h"

/* Runs the game until the condition holds. The limit only stops a test that would hang. */
#define RUN_UNTIL(frontend, condition)                                                             \
    for (Uint32 began = SDL_GetTicks(); !(condition); loop_step(frontend, 10))                     \
    assert_true(SDL_GetTicks() - began < 30000)

Frontend *open_game(Launch launch);
/* Handles what has been pushed, and draws. */
void settle(Frontend *frontend);
/* Waits for each turn, then plays there. */
void play_in_turn(Frontend *frontend, const char *moves);
void drop_file(Frontend *frontend, const char *path);

#endif

/* Prints the milliseconds that each frame of a win takes, from its stone to the end of the sweep.
 */
#include "engine/rules/notation.h"
#include "game/model/play.h"
#include "game/screens/board_view.h"
#include "game/sdl/frontend.h"

#include <stdio.h>

/* A middle game of 61 stones that ends in a diagonal five. */
static void fill_board(App *app)
{
    Game *round = &app->match_session.match.round;
    for (int i = 0; i < 52; i++)
        game_play(round, (Point){1 + i % 13, 1 + i / 13 * 2});
    MoveListError error;
    game_play_list(round, "f2 o1 g3 o3 h4 o5 i5 o7 j6", &error);
}

int main(void)
{
    SDL_SetMainReady();
    Problem problem;
    Frontend *frontend = frontend_open(&(Launch){.new_match = true}, &problem);
    if (!frontend || !frontend_open_window(frontend, false, &problem)) {
        fprintf(stderr, "%s\n", problem.text);
        return 1;
    }
    App *app = &frontend->services.app;
    fill_board(app);
    frontend_present(frontend);
    play_event_applied(app);
    for (int64_t end = sweep_end(app); app->now < end; app->now += 16) {
        int64_t start = g_get_monotonic_time();
        frontend_present(frontend);
        printf("%.3f\n", (double)(g_get_monotonic_time() - start) / 1000);
    }
    bool won = app->match_session.match.round.result == RESULT_BLACK;
    frontend_close(frontend);
    return won ? 0 : 1;
}

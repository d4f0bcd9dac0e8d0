/* Prints the milliseconds that each frame of a win takes, from its stone to the end of the sweep.
 */
#include "engine/os/clock.h"
#include "engine/rules/notation.h"
#include "game/app/table.h"
#include "game/sdl/game.h"
#include "game/ui/board_view.h"

#include <stdio.h>

/* A middle game of 61 stones that ends in a diagonal five. */
static void fill_board(App *app)
{
    Round *round = &app->match.round;
    for (int i = 0; i < 52; i++)
        round_play(round, (Point){1 + i % 13, 1 + i / 13 * 2});
    MoveListError error;
    round_play_list(round, "f2 o1 g3 o3 h4 o5 i5 o7 j6", &error);
}

int main(void)
{
    SDL_SetMainReady();
    Problem problem;
    Game *game = game_open(&(Launch){.new_match = true}, &problem);
    if (!game || !game_open_window(game, false, &problem)) {
        fprintf(stderr, "%s\n", problem.text);
        return 1;
    }
    App *app = &game->services.app;
    fill_board(app);
    game_present(game);
    table_stone_landed(app);
    for (int64_t end = sweep_end(app); app->now < end; app->now += 16) {
        int64_t start = clock_now_us();
        game_present(game);
        printf("%.3f\n", (double)(clock_now_us() - start) / 1000);
    }
    bool won = app->match.round.result == RESULT_BLACK;
    game_close(game);
    return won ? 0 : 1;
}

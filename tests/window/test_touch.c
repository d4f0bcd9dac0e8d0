#include "tests/window/fixture.h"

#include "game/ui/layout.h"

/* As SDL reports a touchscreen: the first finger also comes as a mouse. */
static void finger(Game *game, Uint32 type, SDL_FingerID id, Vec at)
{
    Display display = game->ui.frame.display;
    Sint32 x = (Sint32)(at.x * display.scale);
    Sint32 y = (Sint32)(at.y * display.scale);
    SDL_Event copy = {
        .button = {.type = type == SDL_FINGERDOWN ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                   .which = SDL_TOUCH_MOUSEID,
                   .button = SDL_BUTTON_LEFT,
                   .x = x,
                   .y = y}};
    if (type == SDL_FINGERMOTION)
        copy = (SDL_Event){
            .motion = {.type = SDL_MOUSEMOTION, .which = SDL_TOUCH_MOUSEID, .x = x, .y = y}};
    if (id == 1)
        SDL_PushEvent(&copy);
    SDL_PushEvent(&(SDL_Event){.tfinger = {.type = type,
                                           .touchId = 1,
                                           .fingerId = id,
                                           .x = at.x / display.width,
                                           .y = at.y / display.height}});
    settle(game);
}

static void tap(Game *game, SDL_FingerID id, Vec at)
{
    finger(game, SDL_FINGERDOWN, id, at);
    finger(game, SDL_FINGERUP, id, at);
}

static Vec at_point(const Game *game, int x, int y)
{
    return board_position(&game->ui.frame.board, (Point){x, y});
}

TEST(a_stone_takes_two_taps)
{
    Game *game = open_game((Launch){0});
    const Round *round = &game->services.app.match.round;
    tap(game, 1, at_point(game, 7, 7));
    assert_int_equal(round->count, 0);
    tap(game, 1, at_point(game, 7, 7));
    assert_int_equal(round->count, 1);
    assert_false(game->ui.view.has_pending);
    game_close(game);
}

TEST(a_drag_ignores_a_second_finger)
{
    Game *game = open_game((Launch){0});
    finger(game, SDL_FINGERDOWN, 1, at_point(game, 3, 3));
    tap(game, 2, at_point(game, 3, 3));
    tap(game, 2, at_point(game, 9, 9));
    finger(game, SDL_FINGERMOTION, 1, at_point(game, 4, 5));
    finger(game, SDL_FINGERUP, 1, at_point(game, 4, 5));
    const Round *round = &game->services.app.match.round;
    assert_int_equal(round->count, 0);
    tap(game, 1, rect_center(frame_find_control(&game->ui.frame, ACT(ACTION_PLACE))->rect));
    assert_int_equal(round->count, 1);
    assert_true(point_equal(round->moves[0], (Point){4, 5}));
    game_close(game);
}

TEST(one_tap_takes_back_one_stone)
{
    Game *game = open_game((Launch){0});
    play_in_turn(game, "h8 h9 i8");
    tap(game, 1, rect_center(frame_find_control(&game->ui.frame, ACT(ACTION_TAKE_BACK))->rect));
    assert_int_equal(game->services.app.match.round.count, 2);
    game_close(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_stone_takes_two_taps),
        SCRATCH_TEST(a_drag_ignores_a_second_finger),
        SCRATCH_TEST(one_tap_takes_back_one_stone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

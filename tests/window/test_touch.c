#include "tests/window/fixture.h"

#include "game/screens/layout.h"

/* As SDL reports a touchscreen: the first finger also comes as a mouse. */
static void finger(Frontend *frontend, Uint32 type, SDL_FingerID id, Vec at)
{
    Display display = frontend->ui.gui.display;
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
    settle(frontend);
}

static void tap(Frontend *frontend, SDL_FingerID id, Vec at)
{
    finger(frontend, SDL_FINGERDOWN, id, at);
    finger(frontend, SDL_FINGERUP, id, at);
}

static Vec at_point(const Frontend *frontend, int x, int y)
{
    return board_position(&frontend->ui.play.aim.board, (Point){x, y});
}

TEST(a_stone_takes_two_taps)
{
    Frontend *frontend = open_game((Launch){0});
    const Game *round = &frontend->services.app.match_session.match.round;
    tap(frontend, 1, at_point(frontend, 7, 7));
    assert_int_equal(round->count, 0);
    tap(frontend, 1, at_point(frontend, 7, 7));
    assert_int_equal(round->count, 1);
    assert_false(frontend->ui.play.aim.has_pending);
    frontend_close(frontend);
}

TEST(a_drag_ignores_a_second_finger)
{
    Frontend *frontend = open_game((Launch){0});
    finger(frontend, SDL_FINGERDOWN, 1, at_point(frontend, 3, 3));
    tap(frontend, 2, at_point(frontend, 3, 3));
    tap(frontend, 2, at_point(frontend, 9, 9));
    finger(frontend, SDL_FINGERMOTION, 1, at_point(frontend, 4, 5));
    finger(frontend, SDL_FINGERUP, 1, at_point(frontend, 4, 5));
    const Game *round = &frontend->services.app.match_session.match.round;
    assert_int_equal(round->count, 0);
    tap(frontend, 1, rect_center(tree_find(&frontend->ui.gui.tree, "place")->rect));
    assert_int_equal(round->count, 1);
    assert_true(point_equal(round->moves[0], (Point){4, 5}));
    frontend_close(frontend);
}

TEST(one_tap_takes_back_one_stone)
{
    Frontend *frontend = open_game((Launch){0});
    play_in_turn(frontend, "h8 h9 i8");
    tap(frontend, 1, rect_center(tree_find(&frontend->ui.gui.tree, "take-back")->rect));
    assert_int_equal(frontend->services.app.match_session.match.round.count, 2);
    frontend_close(frontend);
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

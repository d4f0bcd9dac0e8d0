/* One of SDL's virtual controllers, plugged into the running game. */
#include "tests/window/fixture.h"

#define BUTTON(name) SDL_CONTROLLER_BUTTON_##name
#define AXIS(name) SDL_CONTROLLER_AXIS_##name

static Frontend *frontend;
static SDL_Joystick *pad;
static int device;

static void plug_in(void)
{
    /* The dummy video driver's window never has the keyboard. */
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    frontend = open_game((Launch){0});
    device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, AXIS(MAX), BUTTON(MAX), 0);
    pad = SDL_JoystickOpen(device);
    assert_non_null(pad);
    RUN_UNTIL(frontend, frontend->pads.open);
    settle(frontend);
}

static void unplug_and_close(void)
{
    SDL_JoystickClose(pad);
    SDL_JoystickDetachVirtual(device);
    RUN_UNTIL(frontend, !frontend->pads.open);
    assert_true(gamepads_poll(&frontend->pads, 0) == INT64_MAX);
    frontend_close(frontend);
}

/* However slow the machine, a key cannot repeat between the two halves of these. */
static void press(SDL_GameControllerButton button)
{
    SDL_JoystickSetVirtualButton(pad, button, SDL_PRESSED);
    SDL_GameControllerUpdate();
    SDL_JoystickSetVirtualButton(pad, button, SDL_RELEASED);
    settle(frontend);
}

static void flick(SDL_GameControllerAxis axis, Sint16 value)
{
    const Sint16 tremble[] = {value, (Sint16)(value / 2), value, 0};
    for (size_t i = 0; i < G_N_ELEMENTS(tremble); i++) {
        SDL_JoystickSetVirtualAxis(pad, axis, tremble[i]);
        SDL_GameControllerUpdate();
    }
    settle(frontend);
}

static void go_and_press(const char *id)
{
    for (int presses = 0; !gui_has_focus(&frontend->ui.gui, id); presses++) {
        assert_true(presses < 60);
        press(BUTTON(RIGHTSHOULDER));
    }
    press(BUTTON(A));
}

TEST(it_plays_and_takes_back)
{
    plug_in();
    const Game *round = &frontend->services.app.match_session.match.round;
    press(BUTTON(A));
    press(BUTTON(DPAD_UP));
    flick(AXIS(LEFTX), -30000);
    flick(AXIS(LEFTY), 9000);
    press(BUTTON(A));
    assert_int_equal(round->count, 2);
    assert_true(point_equal(round->moves[0], (Point){7, 7}));
    assert_true(point_equal(round->moves[1], (Point){6, 6}));
    press(BUTTON(Y));
    assert_int_equal(round->count, 1);
    unplug_and_close();
}

TEST(a_held_direction_repeats_until_the_controller_goes)
{
    plug_in();
    SDL_JoystickSetVirtualButton(pad, BUTTON(DPAD_LEFT), SDL_PRESSED);
    RUN_UNTIL(frontend, frontend->ui.play.aim.cursor.x == 4);
    unplug_and_close();
}

TEST(it_works_pages_and_study)
{
    plug_in();
    const App *app = &frontend->services.app;
    press(BUTTON(START));
    assert_int_equal(app->screen, SCREEN_HELP);
    SDL_JoystickSetVirtualAxis(pad, AXIS(TRIGGERRIGHT), SDL_JOYSTICK_AXIS_MIN);
    settle(frontend);
    SDL_JoystickSetVirtualAxis(pad, AXIS(TRIGGERRIGHT), SDL_JOYSTICK_AXIS_MAX);
    RUN_UNTIL(frontend, frontend->ui.pages[SCREEN_HELP].scroll.offset > 0);
    SDL_JoystickSetVirtualAxis(pad, AXIS(TRIGGERRIGHT), SDL_JOYSTICK_AXIS_MIN);
    press(BUTTON(B));
    go_and_press("settings");
    go_and_press("tab.2");
    go_and_press("sound");
    assert_false(app->settings.sound);
    press(BUTTON(B));
    go_and_press("study");
    RUN_UNTIL(frontend, app->screen == SCREEN_STUDY);
    flick(AXIS(RIGHTY), 30000);
    press(BUTTON(A));
    assert_int_equal(board_at(&app->study.document->diagram.game.board, (Point){7, 8}),
                     STONE_BLACK);
    unplug_and_close();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(it_plays_and_takes_back),
        SCRATCH_TEST(a_held_direction_repeats_until_the_controller_goes),
        SCRATCH_TEST(it_works_pages_and_study),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* SDL's events, as gestures and actions. */
#include "game/sdl/game.h"

#include "game/app/remote.h"

enum { SAVE_SIZE_AFTER_MS = 600 };

static const struct {
    SDL_Keycode code;
    Key key;
} KEYS[] = {{SDLK_LEFT, KEY_LEFT},      {SDLK_RIGHT, KEY_RIGHT},        {SDLK_UP, KEY_UP},
            {SDLK_DOWN, KEY_DOWN},      {SDLK_HOME, KEY_HOME},          {SDLK_END, KEY_END},
            {SDLK_PAGEUP, KEY_PAGE_UP}, {SDLK_PAGEDOWN, KEY_PAGE_DOWN}, {SDLK_RETURN, KEY_ENTER},
            {SDLK_KP_ENTER, KEY_ENTER}, {SDLK_SPACE, KEY_SPACE},        {SDLK_TAB, KEY_TAB},
            {SDLK_ESCAPE, KEY_ESCAPE},  {SDLK_BACKSPACE, KEY_BACKSPACE}};

static const struct {
    SDL_Keycode code;
    ActionKind action;
} SHORTCUTS[] = {{SDLK_z, ACTION_TAKE_BACK}, {SDLK_r, ACTION_RESTART},
                 {SDLK_n, ACTION_NEW_MATCH}, {SDLK_c, ACTION_COPY_MOVES},
                 {SDLK_v, ACTION_PASTE},     {SDLK_s, ACTION_SAVE_PICTURE},
                 {SDLK_q, ACTION_QUIT}};

/* On a layout with no Latin letters, a key stands for the letter in its place on a US keyboard. */
static SDL_Keycode latin_key(SDL_Keysym key)
{
    bool letter_key = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
    return letter_key && key.sym > SDLK_DELETE ? SDLK_a + (int)key.scancode - SDL_SCANCODE_A
                                               : key.sym;
}

static Action key_action(Game *game, const SDL_KeyboardEvent *event)
{
    SDL_Keycode code = latin_key(event->keysym);
    bool control = event->keysym.mod & KMOD_CTRL;
    if (event->keysym.mod & (KMOD_LALT | KMOD_GUI))
        return ACT(ACTION_NONE);
    for (size_t i = 0; control && i < SDL_arraysize(SHORTCUTS); i++) {
        if (SHORTCUTS[i].code == code && (!event->repeat || code == SDLK_z))
            return ACT(SHORTCUTS[i].action);
    }
    if (code == SDLK_F11 && !event->repeat)
        return ACT(ACTION_FULLSCREEN);
    if (code == SDLK_F1 && !event->repeat)
        return game->services.app.screen == SCREEN_HELP ? ACT(ACTION_BACK)
                                                        : ACT(ACTION_SCREEN, SCREEN_HELP);
    if (code == SDLK_TAB && (event->keysym.mod & KMOD_SHIFT))
        return ui_key(&game->ui, KEY_BACK_TAB, event->repeat);
    for (size_t i = 0; i < SDL_arraysize(KEYS); i++) {
        if (KEYS[i].code == code)
            return ui_key(&game->ui, KEYS[i].key, event->repeat);
    }
    if (!control && code != event->keysym.sym)
        ui_type(&game->ui, (char)code);
    return ACT(ACTION_NONE);
}

static Vec mouse_position(const Game *game, int x, int y)
{
    int width = 1;
    SDL_GetWindowSize(game->window.handle, &width, NULL);
    float points = (float)window_pixels(&game->window).x / (float)width / game->painter.scale;
    return (Vec){((float)x + 0.5F) * points, ((float)y + 0.5F) * points};
}

/* SDL sends a mouse copy of every touch, which must not count twice. */
static Action mouse_action(Game *game, const SDL_Event *event)
{
    if (event->type == SDL_MOUSEWHEEL) {
        return ui_wheel(&game->ui, event->wheel.preciseY);
    }
    if (event->type == SDL_MOUSEMOTION) {
        if (event->motion.which == SDL_TOUCH_MOUSEID)
            return ACT(ACTION_NONE);
        return ui_move(&game->ui, DEVICE_MOUSE,
                       mouse_position(game, event->motion.x, event->motion.y));
    }
    if (event->button.which == SDL_TOUCH_MOUSEID || event->button.button != SDL_BUTTON_LEFT)
        return ACT(ACTION_NONE);
    Vec at = mouse_position(game, event->button.x, event->button.y);
    return event->type == SDL_MOUSEBUTTONDOWN ? ui_press(&game->ui, DEVICE_MOUSE, at)
                                              : ui_release(&game->ui, DEVICE_MOUSE, at);
}

static Action finger_action(Game *game, const SDL_TouchFingerEvent *event)
{
    SDL_TouchDeviceType device = SDL_GetTouchDeviceType(event->touchId);
    bool is_trackpad = device == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE ||
                       device == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE;
    bool is_other_finger =
        game->finger_down ? event->fingerId != game->finger : event->type != SDL_FINGERDOWN;
    if (is_trackpad || is_other_finger || event->touchId == SDL_MOUSE_TOUCHID)
        return ACT(ACTION_NONE);
    game->finger = event->fingerId;
    game->finger_down = event->type != SDL_FINGERUP;
    Display display = game->ui.frame.display;
    Vec at = {event->x * display.width, event->y * display.height};
    if (event->type == SDL_FINGERMOTION)
        return ui_move(&game->ui, DEVICE_TOUCH, at);
    return game->finger_down ? ui_press(&game->ui, DEVICE_TOUCH, at)
                             : ui_release(&game->ui, DEVICE_TOUCH, at);
}

static void handle_window(Game *game, const SDL_WindowEvent *event)
{
    game->stale = true;
    if (event->event == SDL_WINDOWEVENT_CLOSE) {
        App *app = &game->services.app;
        if (remote_is_at_stake(app) && app->dialog.kind == DIALOG_LEAVE)
            game->quit = true; /* asked once already */
        game_act(game, ACT(ACTION_QUIT));
    } else if (event->event == SDL_WINDOWEVENT_LEAVE) {
        ui_mouse_left(&game->ui);
    } else if (event->event == SDL_WINDOWEVENT_FOCUS_LOST) {
        game->finger_down = false; /* its release may never come */
        game->ui.view.press.kind = PRESS_NONE;
    } else if (event->event == SDL_WINDOWEVENT_EXPOSED) {
        game->window.exposed = true;
    } else if (event->event == SDL_WINDOWEVENT_SIZE_CHANGED) {
        game->window.exposed = true;
        game->save_size_at = game->services.app.now + SAVE_SIZE_AFTER_MS;
    }
}

static void handle_drop(Game *game, const SDL_DropEvent *event)
{
    if (event->type == SDL_DROPFILE)
        services_open_path(&game->services, event->file);
    else
        services_open_text(&game->services, event->file);
    SDL_free(event->file);
    game_act(game, ACT(ACTION_NONE));
}

/* Moves come in floods, so one that asks for nothing waits for the next frame. */
static void act_on_move(Game *game, Action action)
{
    game->stale = true;
    if (action.kind != ACTION_NONE)
        game_act(game, action);
}

void game_handle_event(Game *game, const SDL_Event *event)
{
    if (game->window.exposed && event->type != SDL_WINDOWEVENT)
        game_present(game); /* input after a resize is judged against the new layout */
    switch (event->type) {
    case SDL_QUIT:
        game->quit = true;
        break;
    case SDL_WINDOWEVENT:
        handle_window(game, &event->window);
        break;
    case SDL_KEYDOWN:
        game_act(game, key_action(game, &event->key));
        break;
    case SDL_TEXTINPUT:
        for (const char *at = event->text.text; *at; at++)
            ui_type(&game->ui, *at);
        game->stale = true;
        break;
    case SDL_MOUSEMOTION:
        act_on_move(game, mouse_action(game, event));
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
    case SDL_MOUSEWHEEL:
        game_act(game, mouse_action(game, event));
        break;
    case SDL_FINGERMOTION:
        act_on_move(game, finger_action(game, &event->tfinger));
        break;
    case SDL_FINGERDOWN:
    case SDL_FINGERUP:
        game_act(game, finger_action(game, &event->tfinger));
        break;
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
        handle_drop(game, &event->drop);
        break;
    default:
        break;
    }
}

#include "game/sdl/events.h"

#include "game/sdl/keys.h"

enum { SAVE_SIZE_AFTER_MS = 600 };

static const struct {
    SDL_Keycode code;
    Key key;
} KEYS[] = {{SDLK_LEFT, KEY_LEFT},      {SDLK_RIGHT, KEY_RIGHT},
            {SDLK_UP, KEY_UP},          {SDLK_DOWN, KEY_DOWN},
            {SDLK_HOME, KEY_HOME},      {SDLK_END, KEY_END},
            {SDLK_PAGEUP, KEY_PAGE_UP}, {SDLK_PAGEDOWN, KEY_PAGE_DOWN},
            {SDLK_RETURN, KEY_ENTER},   {SDLK_KP_ENTER, KEY_ENTER},
            {SDLK_SPACE, KEY_SPACE},    {SDLK_TAB, KEY_TAB},
            {SDLK_ESCAPE, KEY_ESCAPE},  {SDLK_BACKSPACE, KEY_BACKSPACE},
            {SDLK_DELETE, KEY_DELETE},  {SDLK_F1, KEY_F1},
            {SDLK_F11, KEY_F11}};

static Action key_action(Frontend *frontend, const SDL_KeyboardEvent *event)
{
    Input input = {INPUT_KEY,
                   .key = KEY_LETTER,
                   .letter = key_character(event->keysym),
                   .shift = event->keysym.mod & KMOD_SHIFT,
                   .control = event->keysym.mod & KMOD_CTRL,
                   .repeat = event->repeat};
    for (size_t i = 0; !input.letter && i < SDL_arraysize(KEYS); i++) {
        if (KEYS[i].code == event->keysym.sym)
            input.key = KEYS[i].key;
    }
    if (event->keysym.mod & (KMOD_LALT | KMOD_GUI) || (input.key == KEY_LETTER && !input.letter))
        return ACT(ACTION_NONE);
    return ui_input(&frontend->ui, &input);
}

static Action text_action(Frontend *frontend, const SDL_Event *event)
{
    if (event->type == SDL_TEXTINPUT)
        return ui_input(&frontend->ui, &(Input){INPUT_TEXT, .text = event->text.text});
    return ui_input(&frontend->ui,
                    &(Input){INPUT_PREEDIT, .text = event->edit.text, .cursor = event->edit.start});
}

static Vec mouse_position(const Frontend *frontend, int x, int y)
{
    float points = window_pixels_per_unit(&frontend->window) / frontend->painter.scale;
    return (Vec){((float)x + 0.5F) * points, ((float)y + 0.5F) * points};
}

/* SDL sends a mouse copy of every touch, which must not count twice. */
static Action mouse_action(Frontend *frontend, const SDL_Event *event)
{
    if (event->type == SDL_MOUSEWHEEL) {
        return ui_input(&frontend->ui, &(Input){INPUT_WHEEL, .notches = event->wheel.preciseY});
    }
    if (event->type == SDL_MOUSEMOTION) {
        if (event->motion.which == SDL_TOUCH_MOUSEID)
            return ACT(ACTION_NONE);
        Vec at = mouse_position(frontend, event->motion.x, event->motion.y);
        return ui_input(&frontend->ui, &(Input){INPUT_MOVE, DEVICE_MOUSE, .at = at});
    }
    if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_RIGHT)
        return ui_input(&frontend->ui, &(Input){.kind = INPUT_RIGHT_CLICK});
    if (event->button.which == SDL_TOUCH_MOUSEID || event->button.button != SDL_BUTTON_LEFT)
        return ACT(ACTION_NONE);
    Vec at = mouse_position(frontend, event->button.x, event->button.y);
    InputKind kind = event->type == SDL_MOUSEBUTTONDOWN ? INPUT_PRESS : INPUT_RELEASE;
    return ui_input(&frontend->ui, &(Input){kind, DEVICE_MOUSE, at, event->button.clicks,
                                            .shift = SDL_GetModState() & KMOD_SHIFT});
}

static Action finger_action(Frontend *frontend, const SDL_TouchFingerEvent *event)
{
    SDL_TouchDeviceType device = SDL_GetTouchDeviceType(event->touchId);
    bool is_trackpad = device == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE ||
                       device == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE;
    bool is_other_finger =
        frontend->finger_down ? event->fingerId != frontend->finger : event->type != SDL_FINGERDOWN;
    if (is_trackpad || is_other_finger || event->touchId == SDL_MOUSE_TOUCHID)
        return ACT(ACTION_NONE);
    frontend->finger = event->fingerId;
    frontend->finger_down = event->type != SDL_FINGERUP;
    Display display = frontend->ui.gui.display;
    Vec at = {event->x * display.width, event->y * display.height};
    InputKind kind = frontend->finger_down ? INPUT_PRESS : INPUT_RELEASE;
    if (event->type == SDL_FINGERMOTION)
        kind = INPUT_MOVE;
    return ui_input(&frontend->ui, &(Input){kind, DEVICE_TOUCH, at, .clicks = 1});
}

static void handle_window(Frontend *frontend, const SDL_WindowEvent *event)
{
    frontend->stale = true;
    if (event->event == SDL_WINDOWEVENT_CLOSE) {
        frontend_act(frontend, ACT(ACTION_QUIT));
    } else if (event->event == SDL_WINDOWEVENT_LEAVE) {
        ui_input(&frontend->ui, &(Input){.kind = INPUT_LEAVE});
    } else if (event->event == SDL_WINDOWEVENT_FOCUS_LOST) {
        frontend->finger_down = false; /* its release may never come */
        ui_input(&frontend->ui, &(Input){.kind = INPUT_CANCEL});
    } else if (event->event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        window_focused(&frontend->window, &frontend->services.app.settings);
    } else if (event->event == SDL_WINDOWEVENT_DISPLAY_CHANGED) {
        window_follow_scale(&frontend->window, &frontend->services.app.settings);
    } else if (event->event == SDL_WINDOWEVENT_EXPOSED) {
        frontend->window.exposed = true;
    } else if (event->event == SDL_WINDOWEVENT_SIZE_CHANGED) {
        frontend->window.exposed = true;
        if (frontend->services.app.settings.scale != 0) /* a unit may be more pixels than it was */
            window_follow_scale(&frontend->window, &frontend->services.app.settings);
        frontend->save_size_at = frontend->services.app.now + SAVE_SIZE_AFTER_MS;
    }
}

/* X11 delivers dropped text a line at a time, so it is opened when the drop is complete. */
static void handle_drop(Frontend *frontend, const SDL_DropEvent *event)
{
    GString *text = frontend->dropped_text;
    if (event->type == SDL_DROPFILE) {
        services_open_path(&frontend->services, event->file);
    } else if (event->type == SDL_DROPTEXT) {
        g_string_append_printf(text, "%s\n", event->file);
    } else if (text->len > 0) {
        services_open_text(&frontend->services, text->str);
        g_string_truncate(text, 0);
    }
    SDL_free(event->file);
    frontend_act(frontend, ACT(ACTION_NONE));
}

/* Moves come in floods, so one that asks for nothing waits for the next frame. */
static void act_on_move(Frontend *frontend, Action action)
{
    frontend->stale = true;
    if (action.kind != ACTION_NONE)
        frontend_act(frontend, action);
}

static void handle_gamepad(Frontend *frontend, const SDL_Event *event)
{
    Input key;
    if (gamepads_event(&frontend->pads, event, frontend->services.app.now, &key))
        frontend_act(frontend, ui_input(&frontend->ui, &key));
}

void events_handle(Frontend *frontend, const SDL_Event *event)
{
    if (frontend->window.exposed && event->type != SDL_WINDOWEVENT)
        frontend_present(frontend); /* input after a resize is judged against the new layout */
    switch (event->type) {
    case SDL_QUIT:
        frontend->quit = true;
        break;
    case SDL_WINDOWEVENT:
        handle_window(frontend, &event->window);
        break;
    case SDL_KEYDOWN:
        frontend_act(frontend, key_action(frontend, &event->key));
        break;
    case SDL_TEXTINPUT:
    case SDL_TEXTEDITING:
        frontend_act(frontend, text_action(frontend, event));
        break;
    case SDL_MOUSEMOTION:
        act_on_move(frontend, mouse_action(frontend, event));
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
    case SDL_MOUSEWHEEL:
        frontend_act(frontend, mouse_action(frontend, event));
        break;
    case SDL_FINGERMOTION:
        act_on_move(frontend, finger_action(frontend, &event->tfinger));
        break;
    case SDL_FINGERDOWN:
    case SDL_FINGERUP:
        frontend_act(frontend, finger_action(frontend, &event->tfinger));
        break;
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
    case SDL_DROPCOMPLETE:
        handle_drop(frontend, &event->drop);
        break;
    default:
        handle_gamepad(frontend, event);
        break;
    }
}

#include "game/sdl/gamepad.h"

enum { BUSY_POLL_MS = 12, RESTING_POLL_MS = 50, REST_AFTER_MS = 10000 };
enum { FIRST_REPEAT_MS = 350, REPEAT_MS = 90 };
/* A stick has to come well back before it counts again, so that a trembling one does not. */
enum { LEANS_AT = 20000, RETURNS_AT = 12000 };
enum { NOTHING_HELD = -1, FIRST_AXIS = SDL_CONTROLLER_BUTTON_MAX };

#define PLAIN(name) .kind = INPUT_KEY, .key = KEY_##name
#define SHIFTED(name) PLAIN(name), .shift = true
#define CONTROL(character) PLAIN(LETTER), .letter = (character), .control = true

static const Input BUTTONS[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_A] = {PLAIN(ENTER)},
    [SDL_CONTROLLER_BUTTON_B] = {PLAIN(ESCAPE)},
    [SDL_CONTROLLER_BUTTON_X] = {CONTROL('k')},
    [SDL_CONTROLLER_BUTTON_Y] = {CONTROL('z')},
    [SDL_CONTROLLER_BUTTON_BACK] = {CONTROL('l')},
    [SDL_CONTROLLER_BUTTON_START] = {PLAIN(F1)},
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = {SHIFTED(TAB)},
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = {PLAIN(TAB)},
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = {PLAIN(UP)},
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = {PLAIN(DOWN)},
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = {PLAIN(LEFT)},
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = {PLAIN(RIGHT)}};

/* For each way that it leans. */
static const Input AXES[SDL_CONTROLLER_AXIS_MAX][2] = {
    [SDL_CONTROLLER_AXIS_LEFTX] = {{PLAIN(LEFT)}, {PLAIN(RIGHT)}},
    [SDL_CONTROLLER_AXIS_LEFTY] = {{PLAIN(UP)}, {PLAIN(DOWN)}},
    [SDL_CONTROLLER_AXIS_RIGHTX] = {{SHIFTED(LEFT)}, {SHIFTED(RIGHT)}},
    [SDL_CONTROLLER_AXIS_RIGHTY] = {{SHIFTED(UP)}, {SHIFTED(DOWN)}},
    [SDL_CONTROLLER_AXIS_TRIGGERLEFT] = {[1] = {PLAIN(PAGE_UP)}},
    [SDL_CONTROLLER_AXIS_TRIGGERRIGHT] = {[1] = {PLAIN(PAGE_DOWN)}}};

void gamepads_start(Gamepads *pads)
{
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
    *pads = (Gamepads){SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0, .used_at = INT64_MIN / 2,
                       .held = NOTHING_HELD};
}

static void close_pad(void *pad)
{
    SDL_GameControllerClose(pad);
}

void gamepads_stop(Gamepads *pads)
{
    g_clear_slist(&pads->open, close_pad);
}

int64_t gamepads_poll(Gamepads *pads, int64_t now)
{
    if (pads->started)
        SDL_GameControllerUpdate();
    /* SDL drops a controller's input while another program has the keyboard. */
    bool heard =
        SDL_GetKeyboardFocus() || SDL_GetHintBoolean(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, 0);
    if (!pads->open || !heard) {
        pads->held = NOTHING_HELD;
        return INT64_MAX;
    }
    return now + (now - pads->used_at < REST_AFTER_MS ? BUSY_POLL_MS : RESTING_POLL_MS);
}

static bool press(Gamepads *pads, int source, Input input, int64_t now, Input *key)
{
    if (input.kind != INPUT_KEY)
        return false;
    bool repeats = input.key <= KEY_PAGE_DOWN || input.key == KEY_TAB;
    pads->held = repeats ? source : NOTHING_HELD;
    pads->repeated = *key = input;
    pads->repeated.repeat = true;
    pads->repeat_at = now + FIRST_REPEAT_MS;
    pads->used_at = now;
    return true;
}

static void release(Gamepads *pads, int source)
{
    if (pads->held == source)
        pads->held = NOTHING_HELD;
}

static bool lean(Gamepads *pads, const SDL_ControllerAxisEvent *event, int64_t now, Input *key)
{
    int *leaning = &pads->leanings[event->axis];
    if (*leaning * event->value >= RETURNS_AT)
        return false;
    release(pads, FIRST_AXIS + event->axis);
    *leaning = (event->value >= LEANS_AT) - (event->value <= -LEANS_AT);
    return *leaning &&
           press(pads, FIRST_AXIS + event->axis, AXES[event->axis][*leaning > 0], now, key);
}

static void plug(Gamepads *pads, int device)
{
    SDL_GameController *pad = SDL_GameControllerOpen(device);
    if (pad && g_slist_find(pads->open, pad))
        SDL_GameControllerClose(pad); /* SDL counts how often it is opened */
    else if (pad)
        pads->open = g_slist_prepend(pads->open, pad);
}

static void unplug(Gamepads *pads, SDL_JoystickID id)
{
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(id);
    if (!g_slist_find(pads->open, pad))
        return;
    pads->open = g_slist_remove(pads->open, pad);
    SDL_GameControllerClose(pad);
    pads->held = NOTHING_HELD;
    SDL_zeroa(pads->leanings);
}

bool gamepads_event(Gamepads *pads, const SDL_Event *event, int64_t now, Input *key)
{
    if (event->type == SDL_CONTROLLERAXISMOTION && event->caxis.axis < SDL_CONTROLLER_AXIS_MAX)
        return lean(pads, &event->caxis, now, key);
    bool is_button =
        (event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP) &&
        event->cbutton.button < SDL_CONTROLLER_BUTTON_MAX;
    if (is_button && event->type == SDL_CONTROLLERBUTTONDOWN)
        return press(pads, event->cbutton.button, BUTTONS[event->cbutton.button], now, key);
    if (is_button)
        release(pads, event->cbutton.button);
    else if (event->type == SDL_CONTROLLERDEVICEADDED)
        plug(pads, event->cdevice.which);
    else if (event->type == SDL_CONTROLLERDEVICEREMOVED)
        unplug(pads, event->cdevice.which);
    return false;
}

bool gamepads_repeat(Gamepads *pads, int64_t now, Input *key)
{
    if (!pads->open || pads->held == NOTHING_HELD || now < pads->repeat_at)
        return false;
    pads->repeat_at = now + REPEAT_MS;
    pads->used_at = now;
    *key = pads->repeated;
    return true;
}

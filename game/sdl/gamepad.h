/* Game controllers, whose buttons and sticks stand for keys. Left alone, SDL would look at one a
 * thousand times a second, so it is asked only as often as is needed. */
#ifndef GAME_SDL_GAMEPAD_H
#define GAME_SDL_GAMEPAD_H

#include "game/toolkit/input.h"

#include <SDL.h>
#include <glib.h>

typedef struct {
    bool started;
    GSList *open; /* of SDL_GameController */
    int64_t used_at;
    int leanings[SDL_CONTROLLER_AXIS_MAX]; /* -1, 0 or 1 */

    int held; /* the button or axis whose key repeats */
    Input repeated;
    int64_t repeat_at;
} Gamepads;

/* Call after the first frame: SDL may take a while to find them. */
void gamepads_start(Gamepads *pads);
void gamepads_stop(Gamepads *pads);

/* Has SDL queue their events. Returns when that is next due. */
int64_t gamepads_poll(Gamepads *pads, int64_t now);
/* Each returns whether there is a key to pass on. The first takes any event. */
bool gamepads_event(Gamepads *pads, const SDL_Event *event, int64_t now, Input *key);
bool gamepads_repeat(Gamepads *pads, int64_t now, Input *key);

#endif

/* The running game: the services, the interface and the window, joined. */
#ifndef GAME_SDL_FRONTEND_H
#define GAME_SDL_FRONTEND_H

#include "game/screens/ui.h"
#include "game/sdl/gamepad.h"
#include "game/sdl/language_keeper.h"
#include "game/sdl/painter.h"
#include "game/sdl/screen_reader.h"
#include "game/sdl/sound.h"
#include "game/sdl/window.h"
#include "game/services/services.h"

#include <glib.h>

typedef struct {
    Services services;
    Ui ui;
    Painter painter;
    Window window;
    Sound sound;
    Gamepads pads;
    ScreenReader *reader; /* NULL until the first frame has been shown */
    bool theme_ready;     /* the first look is the one that was asked for */
    LanguageKeeper language;

    bool stale;             /* the frame no longer shows the app */
    unsigned queued_sounds; /* a bit for each Asset */
    int64_t painted_at;
    int64_t save_size_at;
    bool finger_down;
    SDL_FingerID finger;
    GString *dropped_text; /* of a drop that is not yet complete */
    bool quit;
} Frontend;

/* Loads everything, and opens no window yet. */
Frontend *frontend_open(const Launch *launch, Problem *problem);
bool frontend_open_window(Frontend *frontend, bool fullscreen, Problem *problem);
void frontend_close(Frontend *frontend);

/* Lays the frame out for the painter's surface. */
void frontend_lay_out(Frontend *frontend);
/* Paints at the size in the settings, with no window. */
bool frontend_paint_unseen(Frontend *frontend);
void frontend_present(Frontend *frontend);
void frontend_act(Frontend *frontend, Action action);
void frontend_perform_effects(Frontend *frontend);
/* Takes up a change of language, and fonts that have been listed meanwhile. */
void frontend_follow_language(Frontend *frontend);
void frontend_save_size(Frontend *frontend);

#endif

/* The running game: the services, the interface and the window, joined. */
#ifndef GAME_SDL_GAME_H
#define GAME_SDL_GAME_H

#include "game/app/services.h"
#include "game/sdl/painter.h"
#include "game/sdl/sound.h"
#include "game/sdl/window.h"
#include "game/ui/ui.h"

typedef struct {
    Services services;
    Ui ui;
    Painter painter;
    Window window;
    Sound sound;
    bool theme_ready; /* the first look is the one that was asked for */

    bool stale;             /* the frame no longer shows the app */
    unsigned queued_sounds; /* a bit for each Asset */
    int64_t painted_at;
    int64_t save_size_at;
    bool finger_down;
    SDL_FingerID finger;
    bool quit;
} Game;

/* Loads everything, and opens no window yet. */
Game *game_open(const Launch *launch, Problem *problem);
bool game_open_window(Game *game, bool fullscreen, Problem *problem);
void game_close(Game *game);

/* Draws what has changed, then waits no longer than `longest_ms` for input and handles it. */
void game_step(Game *game, int longest_ms);
/* Lays the frame out for the painter's surface. */
void game_lay_out(Game *game);
/* Paints at the size in the settings, with no window. */
bool game_paint_unseen(Game *game);
void game_present(Game *game);
void game_act(Game *game, Action action);
void game_handle_event(Game *game, const SDL_Event *event);

#endif

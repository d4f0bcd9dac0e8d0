/* Keeps a screen reader told of the window, once one has come. */
#ifndef GAME_SDL_SCREEN_READER_H
#define GAME_SDL_SCREEN_READER_H

#include "game/screens/ui.h"
#include "game/sdl/window.h"

typedef struct ScreenReader ScreenReader;

ScreenReader *screen_reader_open(Ui *ui, const Window *window);
void screen_reader_close(ScreenReader *reader);

/* Call when a frame has been shown. */
void screen_reader_follow(ScreenReader *reader);
/* Call last before waiting for events. */
void screen_reader_serve(ScreenReader *reader);
/* Does the next thing that it has asked for, as ui_input does. Returns whether there was one. */
bool screen_reader_next_action(ScreenReader *reader, Action *action);

#endif

/* The Settings page: what changes nothing in the match. */
#ifndef GAME_MODEL_PREFERENCES_H
#define GAME_MODEL_PREFERENCES_H

#include "game/model/app.h"

void preferences_apply(App *app, Action action);
void preferences_ask_to_install(App *app, const char *question);
void preferences_theme_installed(App *app, const char *id);
/* A chosen theme is saved only now, so that one which cannot be drawn never spoils a start. */
void preferences_theme_drawn(App *app, const char *id);
void preferences_window_resized(App *app, int width, int height);

#endif

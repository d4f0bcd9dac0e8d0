/* The interface on a made-up display, driven as the front end drives it. */
#ifndef TESTS_SCREENS_FIXTURE_H
#define TESTS_SCREENS_FIXTURE_H

#include "game/screens/layout.h"
#include "game/screens/ui.h"
#include "tests/model/fixture.h"

typedef struct {
    App *app;
    Ui ui;
    Display display;
} Stage;

/* There is one stage, which each call replaces. The size is in pixels. */
Stage *stage_open(App *app, int width, int height, float density);
/* Applies the action, if it is one, and lays the frame out again. */
void stage_act(Stage *stage, Action action);
void stage_wait(Stage *stage, int ms);
void stage_key(Stage *stage, Key key);
void stage_tap(Stage *stage, Device device, Vec at);
/* Where a point such as "h8" is. */
Vec stage_point(const Stage *stage, const char *name);

#endif

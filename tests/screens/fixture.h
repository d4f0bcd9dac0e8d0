/* The interface, with its real fonts but no window, driven as the front end drives it. */
#ifndef TESTS_SCREENS_FIXTURE_H
#define TESTS_SCREENS_FIXTURE_H

#include "game/screens/layout.h"
#include "game/screens/ui.h"
#include "game/text/text_engine.h"
#include "tests/model/fixture.h"

typedef struct {
    App *app;
    Ui ui;
    Display display;
} Stage;

/* There is one stage, which each call replaces. The size is in pixels. */
Stage *stage_open(App *app, int width, int height, float density);
/* For the stages to come: a language's code, and a text size in percent. It has to have its fonts.
 */
void stage_choose(const char *language, int text_size);
TextEngine *stage_text_engine(void);
/* Applies the action, if it is one, and lays the frame out again. */
void stage_act(Stage *stage, Action action);
void stage_input(Stage *stage, Input input);
void stage_wait(Stage *stage, int ms);
void stage_key(Stage *stage, Key key);
void stage_tap(Stage *stage, Device device, Vec at);
/* Scrolls to the control, and clicks it after a moment. */
void stage_press(Stage *stage, const char *id);
/* Clicks points such as "h8 i9", each after a moment. */
void stage_play(Stage *stage, const char *points);

/* Scrolls everything to its start. */
void stage_rewind(Stage *stage);
/* Scrolls on by most of a windowful. Returns false once all has been in sight. */
bool stage_scroll_on(Stage *stage);

/* Where a point such as "h8" is. */
Vec stage_point(const Stage *stage, const char *name);
/* It must be there. */
const Node *stage_node(const Stage *stage, const char *id);
bool stage_has(const Stage *stage, const char *id);
/* Whether a node in sight has this label or value. */
bool stage_shows(const Stage *stage, const char *text);
/* How many draws of the kind and colour touch a place. */
int stage_draws_at(const Stage *stage, Vec at, DrawKind kind, Rgba color);
void assert_moves(const Stage *stage, const char *moves);

/* Every screen, in each state that is laid out differently. */
int scene_count(void);
const char *scene_name(int scene);
Stage *scene_open(int scene, int width, int height, float density, int ai_count);

#endif

/* One frame: what to draw, and the controls in it. Drawing and hit-testing share it, so a click
 * always lands on what the player saw. */
#ifndef GAME_SCREENS_FRAME_H
#define GAME_SCREENS_FRAME_H

#include "game/model/app.h"
#include "game/screens/strings.h"
#include "game/screens/view.h"
#include "game/toolkit/draw_list.h"

#define CONTROL_HEIGHT 44.0F
#define GAP 8.0F

typedef struct {
    float width, height; /* in points */
    float scale;         /* pixels to a point */
    float (*text_width)(void *context, const char *text, Font font);
    void *context;
} Display;

typedef enum { CONTROL_BUTTON, CONTROL_SLIDER, CONTROL_BOARD, CONTROL_BACKDROP } ControlKind;

typedef struct {
    ControlKind kind;
    Action action; /* also its identity */
    Rect rect, clip;
    Scroll scroll;
    bool skips_tab;
    int value, max, step; /* of a slider, which starts at 0 */
    float inset;          /* from a slider's rect to the ends of its track */
} Control;

typedef struct {
    Rect rect;
    float content_height;
} ScrollRegion;

typedef struct {
    int size;
    Rect rect;
    Vec origin; /* the top left point */
    float cell;
} BoardGeometry;

enum { CONTROLS_MAX = 2048 };

typedef struct {
    const App *app;
    const View *view;
    const Look *look;
    Display display;

    Rect clip;
    float opacity;
    Scroll scroll;

    DrawList list;
    int control_count;
    Control controls[CONTROLS_MAX];
    ScrollRegion regions[SCROLL_COUNT];
    BoardGeometry board; /* size 0 if no board is shown */
    Rect card;           /* where the result card comes to rest; empty without one */
    Action first_focus;
    Action followed;   /* a control that is scrolled into sight whenever it becomes another */
    int64_t redraw_at; /* when it changes by itself, or NEVER */
} Frame;

void frame_begin(Frame *frame, const App *app, const View *view, Display display);
Rect frame_window(const Frame *frame);
/* Rounds to a whole pixel. */
float frame_snap(const Frame *frame, float points);
Rgba frame_ink(const Frame *frame, Ink ink);
float frame_radius(const Frame *frame);

void frame_redraw_at(Frame *frame, int64_t time);
/* How far an animation has come, from 0 to 1. Asks for the frames that it needs. */
float frame_progress(Frame *frame, int64_t start, int duration_ms);

void frame_draw(Frame *frame, Draw draw);
void draw_box(Frame *frame, Rect rect, float radius, Rgba color);
void draw_outline(Frame *frame, Rect rect, float radius, float width, Rgba color);
void draw_disc(Frame *frame, Vec center, float diameter, Rgba color);
void draw_ring(Frame *frame, Vec center, float diameter, float width, Rgba color);
void draw_line(Frame *frame, Vec from, Vec to, float width, Rgba color);
void draw_shadow(Frame *frame, Rect rect);
/* Does nothing if the look lacks the asset. `variant` wraps round. */
void draw_sprite(Frame *frame, const AssetSet *set, int variant, Rect rect, float radius,
                 float opacity);

/* Returns the control, for more details to be set. */
Control *frame_add_control(Frame *frame, ControlKind kind, Rect rect, Action action);
/* Puts everything so far out of reach, as under a dialog. */
void frame_block_controls(Frame *frame);
const Control *frame_control_at(const Frame *frame, Vec at);
const Control *frame_find_control(const Frame *frame, Action action);

#endif

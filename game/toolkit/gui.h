/* An immediate-mode interface. Each frame is laid out afresh into a draw list and a tree. Input is
 * judged against the last frame, so a click lands on what was seen; the control that it fires
 * says so when it is next laid out. */
#ifndef GAME_TOOLKIT_GUI_H
#define GAME_TOOLKIT_GUI_H

#include "engine/base/i18n.h"
#include "game/toolkit/draw_list.h"
#include "game/toolkit/input.h"
#include "game/toolkit/style.h"
#include "game/toolkit/tree.h"

#define CONTROL_HEIGHT 44.0F
#define GAP 8.0F
/* Only large text makes a window this few points wide. */
#define NARROW_WINDOW 340.0F
#define NO_REDRAW INT64_MAX

typedef struct {
    float width, height; /* in points */
    float scale;         /* pixels to a point */
    Typesetter typesetter;
    /* In a window too small for a screen, that is laid out on a longer sheet, which scrolls. */
    float sheet_top, sheet_height; /* both 0 if it is not */
} Display;

typedef enum {
    GESTURE_NONE,
    GESTURE_IGNORED,
    GESTURE_CLICK,
    GESTURE_SLIDE,
    GESTURE_SELECT,
    GESTURE_SCROLL,
    GESTURE_SCROLL_BAR,
    GESTURE_CANVAS,
} GestureKind;

typedef struct {
    GestureKind kind;
    Device device;
    Vec start;
    const char *id, *scroller;
    float start_offset;
} Gesture;

typedef struct {
    /* The frame. */
    Display display;
    Styles styles;
    int64_t now; /* in milliseconds; set it before passing input on, too */
    bool reduced_motion;
    DrawList list;
    Tree tree;
    GStringChunk *strings;
    Rect clip;
    float opacity;
    StyleRole surface;         /* what text is being put on */
    const char *default_focus; /* taken when no control has the focus */
    int64_t redraw_at;         /* when the frame changes by itself */
    Rect caret;                /* where text is wanted; empty if none is */
    bool unsettled;            /* it was laid out from state that has since changed */

    /* What lasts between frames. */
    Clipboard clipboard;
    const char *focus, *hover;
    bool focus_visible, reveal_focus;
    bool mouse_inside;
    bool touched; /* the last press was a finger's, so controls should be big enough for one */
    Vec mouse;
    Gesture gesture;
    struct {
        const char *id;
        Vec at;
        int64_t time;
    } last_click;
    const char *fired;
    int fired_position; /* of a slider */
} Gui;

void gui_init(Gui *gui, Clipboard clipboard);
void gui_free(Gui *gui);

void gui_begin(Gui *gui, Display display, const Look *look, int64_t now, bool reduced_motion);
/* Returns whether the frame is settled. If not, lay it out again. */
bool gui_end(Gui *gui);
/* Drops the focus and the press, as when another page opens. */
void gui_interrupt(Gui *gui);

Rect gui_window(const Gui *gui);
/* What a screen fills: the window, or the sheet that scrolls in it. */
Rect gui_sheet(const Gui *gui);
/* Rounds to a whole pixel. */
float gui_snap(const Gui *gui, float points);
const Style *gui_style(const Gui *gui, StyleRole role);
/* The string lasts until the next frame begins. */
const char *gui_format(Gui *gui, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The same for text whose numbers take the language's decimal mark. */
#define gui_numbers(gui, ...) i18n_mark_decimals((char *)gui_format(gui, __VA_ARGS__))

void gui_redraw_at(Gui *gui, int64_t time);
/* How far an animation has come, from 0 to 1. Asks for the frames that it needs. */
float gui_progress(Gui *gui, int64_t start, int duration_ms);

/* Copies the strings, and fills in the clip and what the pointer and the focus add to the state.
 * The result is valid until the next node is added. */
Node *gui_add(Gui *gui, Node node);
/* Until gui_close, further nodes are this one's children. */
Node *gui_open(Gui *gui, Node node);
Node *gui_close(Gui *gui);
/* Whether input has just fired the control. It answers true once. */
bool gui_take_fired(Gui *gui, const Node *node);
bool gui_has_focus(const Gui *gui, const char *id);
void gui_focus(Gui *gui, const char *id);
/* Scrolls every region around `node` just enough to show `rect`. */
void gui_reveal(Gui *gui, const Node *node, Rect rect);

#endif

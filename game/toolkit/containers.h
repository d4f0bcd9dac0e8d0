/* What holds other things: panels that grow with their content, scrolling regions and dialogs. */
#ifndef GAME_TOOLKIT_CONTAINERS_H
#define GAME_TOOLKIT_CONTAINERS_H

#include "game/toolkit/gui.h"

/* Room beside a scrolling column, for focus rings and the scroll bar. */
#define SCROLL_BLEED 8.0F

typedef struct {
    Rect inside; /* the column to fill; whatever is added ends with a gap */
    float min_height;
    float padding;
    StyleRole style, outer_surface;
    int first_draw;
} Panel;

/* Starts at the top of `column`. With a role that takes input, the whole panel is the control. */
Panel panel_begin(Gui *gui, Rect column, Node node, StyleRole style, float padding);
/* `trailing` is the gap after the last thing inside. Takes the panel and `gap` from the column,
 * and returns whether it was fired. */
bool panel_end(Gui *gui, Panel *panel, float trailing, Rect *column, float gap);

/* What is added to the returned column, until scroll_end, scrolls inside `rect`. */
Rect scroll_begin(Gui *gui, const char *id, Scroll *scroll, Rect rect);
/* `bottom` is where the content ends. */
void scroll_end(Gui *gui, float bottom);

/* A panel in the middle of the window, with everything else out of reach.
 * It scrolls if it has to. */
typedef struct {
    Scroll scroll;
    float height; /* of its content, as last laid out */
} Popup;

Rect popup_begin(Gui *gui, Popup *popup, const char *title, float width);
/* Returns whether there was a press outside. */
bool popup_end(Gui *gui, Popup *popup, float bottom);

#endif

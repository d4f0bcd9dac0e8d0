/* Plain drawing, which adds nothing to the tree. */
#ifndef GAME_TOOLKIT_SHAPES_H
#define GAME_TOOLKIT_SHAPES_H

#include "game/toolkit/gui.h"

typedef enum {
    ICON_NONE,
    ICON_FIRST,
    ICON_PREVIOUS,
    ICON_NEXT,
    ICON_LAST,
    ICON_UP,
    ICON_CLOSE,
    ICON_CHECK,
    ICON_MINUS,
    ICON_PLUS,
    ICON_MORE,
    ICON_PAUSE,
    ICON_PLAY,
    ICON_INFO,
    ICON_WARNING,
    ICON_THREAT,
    ICON_UNDO,
    ICON_REDO,
} Icon;

/* Applies the present clip and opacity. */
void gui_draw(Gui *gui, Draw draw);
void draw_box(Gui *gui, Rect rect, float radius, Rgba color);
void draw_outline(Gui *gui, Rect rect, float radius, float width, Rgba color);
void draw_disc(Gui *gui, Vec center, float diameter, Rgba color);
void draw_ring(Gui *gui, Vec center, float diameter, float width, Rgba color);
void draw_line(Gui *gui, Vec from, Vec to, float width, Rgba color);
void draw_shadow(Gui *gui, Rect rect);
/* Does nothing if the look lacks the asset. `variant` wraps round. */
void draw_sprite(Gui *gui, const AssetSet *set, int variant, Rect rect, float radius,
                 float opacity);
void draw_icon(Gui *gui, Vec center, Icon icon, Rgba color);
void draw_surface(Gui *gui, Rect rect, StyleRole role);
/* A control's face, with what its state adds. Returns the style that its text should follow. */
StyleRole draw_face(Gui *gui, Rect rect, StyleRole role, unsigned state);

#endif

/* The bar that says whose turn it is, and the line under it. */
#ifndef GAME_SCREENS_STATUS_BAR_H
#define GAME_SCREENS_STATUS_BAR_H

#include "engine/rules/story.h"
#include "game/screens/frame.h"

typedef struct {
    StyleRole style;
    Icon icon;
    const char *title, *detail;
} Strip;

/* STONE_NONE gives a neutral bar. */
void draw_status(Frame *frame, Rect rect, Stone color, const char *title, const char *detail);
/* The same, with a remark (or NULL) that only a screen reader adds, since it is drawn elsewhere. */
void draw_status_with_remark(Frame *frame, Rect rect, Stone color, const char *title,
                             const char *detail, const char *remark);
void draw_strip(Frame *frame, Rect rect, Strip strip);
/* Does nothing for a move that raised no note. */
void draw_note(Frame *frame, Rect rect, const Note *note, int board_size);
/* Takes its place from the left of `line`. */
void add_note_badge(Frame *frame, Rect *line, const Note *note);
/* A control in that line, which is easier to hit than it looks: it reaches up over the bar. */
const Node *add_line_button(Gui *gui, Rect rect, const char *id, const char *name);

#endif

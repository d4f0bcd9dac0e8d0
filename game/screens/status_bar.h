/* The bar that says whose turn it is, and the note under it. */
#ifndef GAME_SCREENS_STATUS_BAR_H
#define GAME_SCREENS_STATUS_BAR_H

#include "engine/rules/story.h"
#include "game/screens/frame.h"

/* STONE_NONE gives a neutral bar. */
void draw_status(Frame *frame, Rect rect, Stone color, const char *title, const char *detail);
void draw_table_status(Frame *frame, Rect rect);

/* A strip in the note's place. */
void draw_strip(Frame *frame, Rect rect, const char *title, const char *detail);
void draw_note(Frame *frame, Rect rect, const Note *note, int board_size);
void draw_note_badge(Frame *frame, Rect rect, const Note *note);

#endif

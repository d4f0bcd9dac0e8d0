/* Text that is only read. None of it spills out of its place, whatever the language.
 * A "column" is the room left below what has been laid out; add_ functions take from its top. */
#ifndef GAME_TOOLKIT_LABEL_H
#define GAME_TOOLKIT_LABEL_H

#include "game/toolkit/gui.h"

#define FONT_SMALL ((Font){12.5F, WEIGHT_REGULAR})
#define FONT_CAPTION ((Font){12.5F, WEIGHT_BOLD})
#define FONT_BODY ((Font){14, WEIGHT_REGULAR})
#define FONT_STRONG ((Font){14, WEIGHT_BOLD})
#define FONT_HEADING ((Font){17, WEIGHT_BOLD})
#define FONT_TITLE ((Font){20, WEIGHT_BOLD})

/* Of the surface that the text is on. */
typedef enum { TONE_PLAIN, TONE_DIM, TONE_ACCENT } Tone;

Rgba tone_color(const Gui *gui, Tone tone);
float text_width(const Gui *gui, const char *text, Font font);
float paragraph_height(const Gui *gui, float width, const char *text, Font font);

/* Text that is too wide shrinks a little, takes more lines if the rect has room for them, and at
 * last ends in an ellipsis. A second line starts at " · " if that fits. Returns the width. */
float draw_text(Gui *gui, Rect rect, const char *text, Font font, Rgba color, Align align);
/* The same, and a node of the tree. */
float label(Gui *gui, Rect rect, const char *text, Font font, Tone tone, Align align);

/* A label that takes `height` from the column, or more if its text needs that. */
void add_label(Gui *gui, Rect *column, float height, const char *text, Font font, Tone tone,
               Align align);
/* Whether a paragraph of this width would break no word. */
bool words_fit(const Gui *gui, float width, const char *text, Font font);
/* Whether draw_text would show it whole, with no word broken. */
bool text_shows_whole(Gui *gui, Vec room, const char *text, Font font);
/* The same, and without making it as small as it can be. */
bool text_fits(Gui *gui, Vec room, const char *text, Font font);
/* The least height, from `room.y` up, at which it fits, or failing that has no ellipsis. */
float text_height(Gui *gui, Vec room, const char *text, Font font);

/* Takes as many lines as it needs. Empty text takes no room, and no gap. */
void add_paragraph(Gui *gui, Rect *column, const char *text, Font font, Tone tone, float gap);
/* Over a group of controls. */
void add_heading(Gui *gui, Rect *column, const char *text);

#endif

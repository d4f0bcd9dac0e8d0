/* Labels and paragraphs. Neither ever spills out of its place. */
#ifndef GAME_SCREENS_TEXT_H
#define GAME_SCREENS_TEXT_H

#include "game/screens/frame.h"

#define FONT_SMALL ((Font){12.5F, WEIGHT_REGULAR})
#define FONT_CAPTION ((Font){12, WEIGHT_BOLD})
#define FONT_BODY ((Font){14, WEIGHT_REGULAR})
#define FONT_STRONG ((Font){14, WEIGHT_BOLD})
#define FONT_HEADING ((Font){17, WEIGHT_BOLD})
#define FONT_TITLE ((Font){20, WEIGHT_BOLD})

float text_width(const Frame *frame, const char *text, Font font);

/* One line. Text that is too wide shrinks a little, then ends in an ellipsis. Returns its width. */
float draw_label(Frame *frame, Rect rect, const char *text, Font font, Rgba color, Align align);

/* A label that takes a second, smaller line rather than lose its end. It breaks at " · " if it
 * has one. */
void draw_caption(Frame *frame, Rect rect, const char *text, Font font, Rgba color, Align align);

/* Wraps at spaces, and inside a word only if it has to. Both return the height. */
float paragraph_height(const Frame *frame, float width, const char *text, Font font);
float draw_paragraph(Frame *frame, Rect rect, const char *text, Font font, Rgba color, Align align);

#endif

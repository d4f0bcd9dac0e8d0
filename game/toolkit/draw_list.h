/* What to draw, back to front. It is all that the front end knows of a screen. */
#ifndef GAME_TOOLKIT_DRAW_LIST_H
#define GAME_TOOLKIT_DRAW_LIST_H

#include "game/toolkit/rgba.h"
#include "game/toolkit/typesetter.h"

#include <glib.h>

/* A strip is a sprite laid along a line. */
typedef enum { DRAW_BOX, DRAW_LINE, DRAW_TEXT, DRAW_SPRITE, DRAW_STRIP } DrawKind;

typedef struct {
    DrawKind kind;
    Rect rect; /* a line runs from x, y by w, h; text starts at x, its lines centred on h */
    Rect clip;
    Rgba color; /* a sprite uses only the alpha */
    float radius;
    float stroke; /* a line's width, or a box's outline; 0 fills the box */
    float blur;
    float share; /* how much of a strip shows, from its start */
    float wrap;  /* these three, the font and the text are a Paragraph's */
    int lines;
    Align align;
    Font font;
    const char *text;
    const Blob *sprite;
} Draw;

/* Starts as zero, and grows. */
typedef struct {
    int count, capacity;
    Draw *draws;
    GStringChunk *texts;
} DrawList;

void draw_list_clear(DrawList *list);
void draw_list_free(DrawList *list);
/* Copies the text. What cannot be seen is left out. */
void draw_list_add(DrawList *list, Draw draw);
/* Puts the draws from `first` on behind those from `index` on. */
void draw_list_send_back(DrawList *list, int first, int index);
/* All that the draw can touch. */
Rect draw_bounds(const Draw *draw);

#endif

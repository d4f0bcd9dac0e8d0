/* What the toolkit needs to know about text. The front end answers, and paints it the same way. */
#ifndef GAME_TOOLKIT_TYPESETTER_H
#define GAME_TOOLKIT_TYPESETTER_H

#include "game/toolkit/rect.h"

#include <stddef.h>

typedef enum { WEIGHT_REGULAR, WEIGHT_BOLD, WEIGHT_COUNT } Weight;

typedef struct {
    float size; /* the em, in points */
    Weight weight;
} Font;

typedef enum { ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT } Align;

/* Lines are this far apart whatever fonts they use. Capitals are centred in that height. */
static inline float font_line_height(Font font)
{
    return roundf(font.size * 1.42F);
}

typedef struct {
    const char *text; /* plain UTF-8, never markup; a bad byte shows as U+FFFD */
    Font font;
    float wrap;  /* the width to break lines at, inside a word only if it must; 0 for one line */
    int lines;   /* with `wrap`: the most lines, the last ending in an ellipsis; 0 for any */
    Align align; /* of each line within `wrap` */
} Paragraph;

typedef struct {
    float width; /* of the widest line */
    int lines;   /* at least 1 */
    bool ellipsized;
    bool splits_word;  /* a line had to break inside one */
    bool lacks_glyphs; /* no font has some character */
} TextExtent;

typedef enum { STEP_BACK, STEP_FORWARD, STEP_WORD_BACK, STEP_WORD_FORWARD } CaretStep;

typedef void LineStartFn(void *list, size_t offset);

/* Offsets are in bytes. All but the first serve a text field, whose text is valid UTF-8. */
typedef struct {
    TextExtent (*measure)(void *context, const Paragraph *paragraph);
    float (*caret_x)(void *context, const char *text, Font font, size_t offset);
    /* The place for a caret that is nearest to `x`. */
    size_t (*offset_at)(void *context, const char *text, Font font, float x);
    /* By whole graphemes or words, stopping at the ends. */
    size_t (*step)(void *context, const char *text, size_t offset, CaretStep step);
    /* Gives the offset at which each line of a wrapped paragraph starts. */
    void (*break_lines)(void *context, const Paragraph *paragraph, LineStartFn *add, void *list);
    void *context;
} Typesetter;

#endif

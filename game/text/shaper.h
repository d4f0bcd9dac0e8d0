/* Pango's layout. All text is laid out at one size and scaled, so it breaks in the same places at
 * every scale, and Pango opens each font once. Lengths here are in ems. */
#ifndef GAME_TEXT_SHAPER_H
#define GAME_TEXT_SHAPER_H

#include "game/toolkit/typesetter.h"

#include <pango/pango.h>

typedef struct Shaper Shaper;

typedef struct {
    PangoFont *font;
    unsigned id;
    int line;
    Vec at; /* from the start of that line's baseline */
} PlacedGlyph;

typedef struct {
    GArray *glyphs;      /* of PlacedGlyph */
    GArray *line_widths; /* of float */
    float width;
    bool ellipsized;
    bool splits_word;
    bool lacks_glyphs;
} ShapedText;

/* Takes the map over. The language decides the shapes of Han characters. */
Shaper *shaper_new(PangoFontMap *map, const char *language);
void shaper_free(Shaper *shaper);

/* Valid until the next call. */
const ShapedText *shaper_shape(Shaper *shaper, const Paragraph *paragraph);
float shaper_cap_height(Shaper *shaper);

/* As in a Typesetter. */
float shaper_caret_x(Shaper *shaper, const char *text, Weight weight, size_t offset);
size_t shaper_offset_at(Shaper *shaper, const char *text, Weight weight, float x);
void shaper_break_lines(Shaper *shaper, const Paragraph *paragraph, LineStartFn *add, void *list);
size_t shaper_step(const char *text, size_t offset, CaretStep step);

#endif

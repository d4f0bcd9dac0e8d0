/* Measures and draws text in any script. It begins with Inter alone, and turns to the system's
 * fonts when a character is first missing. One thread may use it at a time. */
#ifndef GAME_TEXT_TEXT_ENGINE_H
#define GAME_TEXT_TEXT_ENGINE_H

#include "engine/base/problem.h"
#include "game/text/mask.h"
#include "game/toolkit/typesetter.h"

typedef struct TextEngine TextEngine;

/* For the language that is spoken now. Fails if the system has no font at all. */
TextEngine *text_engine_new(Problem *problem);
void text_engine_free(TextEngine *engine);

/* Puts a theme's font first, or with NULL takes it away. After a problem there is none. */
bool text_engine_use_font(TextEngine *engine, const void *bytes, size_t size, Problem *problem);
/* Takes the faces of the language with this code. */
void text_engine_use_language(TextEngine *engine, const char *code);
/* Makes letters larger or smaller than their font's size, on lines that stay as far apart. */
void text_engine_scale_letters(TextEngine *engine, float scale);

/* A system's fonts can take seconds to list for the first time. From now on text does not wait for
 * that, and missing characters are blank meanwhile. */
void text_engine_never_wait(TextEngine *engine);
/* Takes up fonts that have been listed meanwhile. After true, measure and draw everything again. */
bool text_engine_refresh(TextEngine *engine);

typedef enum { COVERAGE_WHOLE, COVERAGE_LACKING, COVERAGE_UNKNOWN_YET } Coverage;
/* Whether there are fonts for all of the text. If that is unknown, ask again after a refresh. */
Coverage text_engine_coverage(TextEngine *engine, const char *text);

Typesetter text_engine_typesetter(TextEngine *engine);

typedef void MaskPainter(void *context, const Mask *mask);
/* Paints each glyph that can reach `clip`. The lines start at `place.x` and are centred on
 * `place.y`. Both are in points, and the masks in pixels. */
void text_engine_draw(TextEngine *engine, const Paragraph *paragraph, Vec place, Rect clip,
                      float scale, MaskPainter *paint, void *context);

#endif

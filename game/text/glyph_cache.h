/* Glyphs as pixels, drawn by FreeType. Pango's own renderer cannot embolden a font that has no bold
 * face, or start a glyph between two pixels. */
#ifndef GAME_TEXT_GLYPH_CACHE_H
#define GAME_TEXT_GLYPH_CACHE_H

#include "game/text/mask.h"

#include <pango/pango.h>
#include <stdbool.h>

enum { GLYPH_PHASES = 4 };

typedef struct GlyphCache GlyphCache;

typedef struct {
    PangoFont *font; /* must outlive the cache */
    unsigned id;
    int size;  /* the em, in 64ths of a pixel */
    int phase; /* how many of GLYPH_PHASES it starts into its first pixel */
    bool bold;
} GlyphKey;

GlyphCache *glyph_cache_new(void);
void glyph_cache_free(GlyphCache *cache);
/* Placed from the glyph's origin, and valid until the next call. It may be empty. */
Mask glyph_cache_get(GlyphCache *cache, GlyphKey key);

#endif

#include "game/text/glyph_cache.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_MULTIPLE_MASTERS_H
#include FT_OUTLINE_H
#include <hb.h>
#include <pango/pangofc-font.h>
#include <string.h>

enum { CACHED_BYTES = 4 << 20, STEMS_TO_AN_EM = 28 };

typedef struct {
    hb_blob_t *file;
    FT_Face face; /* NULL if FreeType cannot read it */
    int size;
    bool is_bold;
} Typeface;

typedef struct {
    GlyphKey key;
    Mask mask;
    uint8_t coverage[];
} GlyphEntry;

struct GlyphCache {
    FT_Library library;
    GHashTable *typefaces; /* PangoFont to Typeface */
    GHashTable *glyphs;    /* GlyphKey to GlyphEntry */
    size_t bytes;
};

static guint hash_key(gconstpointer data)
{
    const GlyphKey *key = data;
    return g_direct_hash(key->font) + (key->id * 8191 + (guint)key->size) * 7 + (guint)key->phase;
}

static gboolean keys_equal(gconstpointer first, gconstpointer second)
{
    const GlyphKey *a = first;
    const GlyphKey *b = second;
    return a->font == b->font && a->id == b->id && a->size == b->size && a->phase == b->phase &&
           a->bold == b->bold;
}

static void free_typeface(gpointer data)
{
    Typeface *typeface = data;
    FT_Done_Face(typeface->face);
    hb_blob_destroy(typeface->file);
    g_free(typeface);
}

GlyphCache *glyph_cache_new(void)
{
    GlyphCache *cache = g_new0(GlyphCache, 1);
    FT_Init_FreeType(&cache->library);
    cache->typefaces = g_hash_table_new_full(NULL, NULL, NULL, free_typeface);
    cache->glyphs = g_hash_table_new_full(hash_key, keys_equal, NULL, g_free);
    return cache;
}

void glyph_cache_free(GlyphCache *cache)
{
    if (!cache)
        return;
    g_hash_table_unref(cache->glyphs);
    g_hash_table_unref(cache->typefaces);
    FT_Done_FreeType(cache->library);
    g_free(cache);
}

/* A variable font is drawn at the weight that it was shaped at. */
static void copy_variation(hb_font_t *shaped, FT_Face face)
{
    unsigned count;
    const int *places = hb_font_get_var_coords_normalized(shaped, &count);
    FT_Fixed *fixed = g_new(FT_Fixed, count);
    for (unsigned i = 0; i < count; i++)
        fixed[i] = (FT_Fixed)places[i] * 4;
    if (count > 0)
        FT_Set_Var_Blend_Coordinates(face, count, fixed);
    g_free(fixed);
}

/* From the bytes that Pango has mapped already. */
static Typeface *open_typeface(GlyphCache *cache, PangoFont *font)
{
    hb_font_t *shaped = pango_font_get_hb_font(font);
    FcPattern *pattern = pango_fc_font_get_pattern(PANGO_FC_FONT(font));
    int index = 0;
    double weight = FC_WEIGHT_REGULAR;
    FcPatternGetInteger(pattern, FC_INDEX, 0, &index);
    FcPatternGetDouble(pattern, FC_WEIGHT, 0, &weight);
    Typeface *typeface = g_new0(Typeface, 1);
    typeface->is_bold = weight >= FC_WEIGHT_DEMIBOLD;
    typeface->file = hb_face_reference_blob(hb_font_get_face(shaped));
    unsigned size;
    const char *bytes = hb_blob_get_data(typeface->file, &size);
    if (FT_New_Memory_Face(cache->library, (const FT_Byte *)bytes, (FT_Long)size, index,
                           &typeface->face) == 0)
        copy_variation(shaped, typeface->face);
    g_hash_table_insert(cache->typefaces, font, typeface);
    return typeface;
}

/* Hinted only upright, so that advances stay as they were measured. */
static FT_GlyphSlot render(Typeface *typeface, GlyphKey key)
{
    FT_Face face = typeface->face;
    if (!face || (typeface->size != key.size && FT_Set_Char_Size(face, 0, key.size, 0, 0) != 0))
        return NULL;
    typeface->size = key.size;
    if (FT_Load_Glyph(face, key.id, FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP) != 0)
        return NULL;
    FT_Pos extra = key.bold && !typeface->is_bold ? key.size / STEMS_TO_AN_EM : 0;
    FT_Outline_EmboldenXY(&face->glyph->outline, extra, extra / 2);
    FT_Outline_Translate(&face->glyph->outline, key.phase * 64 / GLYPH_PHASES - extra / 2, 0);
    return FT_Render_Glyph(face->glyph, FT_RENDER_MODE_NORMAL) == 0 ? face->glyph : NULL;
}

Mask glyph_cache_get(GlyphCache *cache, GlyphKey key)
{
    GlyphEntry *entry = g_hash_table_lookup(cache->glyphs, &key);
    if (entry)
        return entry->mask;
    if (cache->bytes > CACHED_BYTES) {
        g_hash_table_remove_all(cache->glyphs);
        cache->bytes = 0;
    }
    Typeface *typeface = g_hash_table_lookup(cache->typefaces, key.font);
    FT_GlyphSlot slot = render(typeface ? typeface : open_typeface(cache, key.font), key);
    Mask mask = {0};
    if (slot)
        mask = (Mask){slot->bitmap_left, -slot->bitmap_top, (int)slot->bitmap.width,
                      (int)slot->bitmap.rows, NULL};
    size_t width = (size_t)mask.width;
    size_t size = sizeof *entry + width * (size_t)mask.height;
    entry = g_malloc(size);
    for (int y = 0; width > 0 && y < mask.height; y++)
        memcpy(entry->coverage + (size_t)y * width,
               slot->bitmap.buffer + (ptrdiff_t)y * slot->bitmap.pitch, width);
    mask.coverage = entry->coverage;
    entry->key = key;
    entry->mask = mask;
    g_hash_table_insert(cache->glyphs, &entry->key, entry);
    cache->bytes += size;
    return mask;
}

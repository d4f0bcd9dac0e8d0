#include "game/text/shaper.h"

#include "game/text/font_config.h"

#include <string.h>

enum {
    EM = 32 * PANGO_SCALE,
    WRAP_SLACK = EM / 256, /* so that text fits a width that was taken from it */
    WRAP_MAX_EMS = 10000,
    /* More than a line can show. Text that is cut anyway is not shaped to its end. */
    LINE_BYTES = 2048,
    CACHED_TEXTS = 4096,
};

typedef struct {
    const char *text;
    Weight weight;
    int wrap, lines;
} ShapeKey;

typedef struct {
    ShapeKey key;
    ShapedText shaped;
    char text[];
} ShapeEntry;

struct Shaper {
    PangoContext *context;
    PangoFontDescription *fonts[WEIGHT_COUNT];
    GHashTable *shaped;     /* ShapeKey to ShapeEntry */
    GHashTable *used_fonts; /* a reference to each that a glyph names */
    float cap_height;
};

static guint hash_key(gconstpointer data)
{
    const ShapeKey *key = data;
    return (g_str_hash(key->text) * 31 + (guint)key->wrap) * 31 + key->weight;
}

static gboolean keys_equal(gconstpointer first, gconstpointer second)
{
    const ShapeKey *a = first;
    const ShapeKey *b = second;
    return a->weight == b->weight && a->wrap == b->wrap && a->lines == b->lines &&
           strcmp(a->text, b->text) == 0;
}

static void free_entry(gpointer data)
{
    ShapeEntry *entry = data;
    g_array_unref(entry->shaped.glyphs);
    g_array_unref(entry->shaped.line_widths);
    g_free(entry);
}

Shaper *shaper_new(PangoFontMap *map, const char *language)
{
    Shaper *shaper = g_new0(Shaper, 1);
    shaper->context = pango_font_map_create_context(map);
    pango_context_set_round_glyph_positions(shaper->context, FALSE);
    pango_context_set_language(shaper->context, pango_language_from_string(language));
    for (int weight = 0; weight < WEIGHT_COUNT; weight++) {
        PangoFontDescription *font = shaper->fonts[weight] = pango_font_description_new();
        pango_font_description_set_family_static(font, FONT_FAMILIES);
        pango_font_description_set_absolute_size(font, EM);
        pango_font_description_set_weight(font, weight == WEIGHT_BOLD ? PANGO_WEIGHT_SEMIBOLD
                                                                      : PANGO_WEIGHT_NORMAL);
    }
    shaper->shaped = g_hash_table_new_full(hash_key, keys_equal, NULL, free_entry);
    shaper->used_fonts = g_hash_table_new_full(NULL, NULL, g_object_unref, NULL);
    return shaper;
}

void shaper_free(Shaper *shaper)
{
    if (!shaper)
        return;
    g_hash_table_unref(shaper->shaped);
    g_hash_table_unref(shaper->used_fonts);
    for (int weight = 0; weight < WEIGHT_COUNT; weight++)
        pango_font_description_free(shaper->fonts[weight]);
    PangoFontMap *map = pango_context_get_font_map(shaper->context);
    g_object_unref(shaper->context);
    font_config_free_map(map);
    g_free(shaper);
}

static PangoLayout *new_layout(Shaper *shaper, const char *text, Weight weight)
{
    PangoLayout *layout = pango_layout_new(shaper->context);
    pango_layout_set_font_description(layout, shaper->fonts[weight]);
    pango_layout_set_text(layout, text, -1);
    return layout;
}

static void add_line(Shaper *shaper, ShapedText *shaped, const PangoLayoutLine *line)
{
    double pen = 0;
    for (const GSList *link = line->runs; link; link = link->next) {
        const PangoGlyphItem *run = link->data;
        PangoFont *font = run->item->analysis.font;
        if (font && !g_hash_table_contains(shaper->used_fonts, font))
            g_hash_table_add(shaper->used_fonts, g_object_ref(font));
        for (int i = 0; i < run->glyphs->num_glyphs; i++) {
            const PangoGlyphInfo *info = &run->glyphs->glyphs[i];
            bool empty = info->glyph == PANGO_GLYPH_EMPTY;
            bool unknown = !empty && (info->glyph & PANGO_GLYPH_UNKNOWN_FLAG);
            PlacedGlyph glyph = {
                font,
                unknown ? 0 : info->glyph,
                (int)shaped->line_widths->len,
                {(float)(pen + info->geometry.x_offset) / EM, (float)info->geometry.y_offset / EM}};
            if (font && !empty)
                g_array_append_val(shaped->glyphs, glyph);
            shaped->lacks_glyphs |= unknown;
            pen += info->geometry.width;
        }
    }
    float width = (float)pen / EM;
    g_array_append_val(shaped->line_widths, width);
    shaped->width = fmaxf(shaped->width, width);
}

/* Pango's own limit counts the lines of each paragraph apart. */
static void add_last_line(Shaper *shaper, ShapedText *shaped, const ShapeKey *key, char *rest)
{
    g_autoptr(PangoLayout) layout =
        new_layout(shaper, g_strdelimit(rest, "\r\n", ' '), key->weight);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_width(layout, key->wrap);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    add_line(shaper, shaped, pango_layout_get_line_readonly(layout, 0));
    shaped->ellipsized = pango_layout_is_ellipsized(layout);
}

static int wrap_of(const Paragraph *paragraph)
{
    return (int)(fminf(paragraph->wrap / paragraph->font.size, WRAP_MAX_EMS) * EM) + WRAP_SLACK;
}

static bool is_hangul(gunichar c)
{
    return g_unichar_get_script(c) == G_UNICODE_SCRIPT_HANGUL;
}

/* Unicode lets Korean break between any two syllables, but readers expect it to break at spaces. */
static void keep_korean_words(PangoAttrList *attributes, const char *text, int width)
{
    for (const char *word = text; *word; word += strspn(word, " \n")) {
        const char *end = word + strcspn(word, " \n");
        bool korean = false;
        for (const char *at = word; at < end; at = g_utf8_next_char(at))
            korean |= is_hangul(g_utf8_get_char(at));
        /* One that may be longer than a line has to break somewhere. */
        if (korean && g_utf8_strlen(word, end - word) <= width / EM) {
            PangoAttribute *whole = pango_attr_allow_breaks_new(FALSE);
            whole->start_index = (guint)(word - text);
            whole->end_index = (guint)(end - text);
            pango_attr_list_insert(attributes, whole);
        }
        word = end;
    }
}

static void wrap_at(PangoLayout *layout, int width)
{
    /* A hyphen would look like part of a path or a link. */
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
    keep_korean_words(attributes, pango_layout_get_text(layout), width);
    pango_layout_set_attributes(layout, attributes);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_width(layout, width);
}

void shaper_break_lines(Shaper *shaper, const Paragraph *paragraph, LineStartFn *add, void *list)
{
    g_autoptr(PangoLayout) layout = new_layout(shaper, paragraph->text, paragraph->font.weight);
    wrap_at(layout, wrap_of(paragraph));
    for (const GSList *link = pango_layout_get_lines_readonly(layout); link; link = link->next)
        add(list, (size_t)((const PangoLayoutLine *)link->data)->start_index);
}

static bool starts_inside_word(PangoLayout *layout, const PangoLayoutLine *line)
{
    const char *text = pango_layout_get_text(layout);
    long place = g_utf8_pointer_to_offset(text, text + line->start_index);
    return place > 0 && !pango_layout_get_log_attrs_readonly(layout, NULL)[place].is_line_break;
}

static ShapedText shape(Shaper *shaper, const ShapeKey *key)
{
    ShapedText shaped = {.glyphs = g_array_new(FALSE, FALSE, sizeof(PlacedGlyph)),
                         .line_widths = g_array_new(FALSE, FALSE, sizeof(float))};
    size_t length = strlen(key->text);
    if (key->lines > 0)
        length = MIN(length, (size_t)key->lines * LINE_BYTES);
    g_autofree char *text = g_utf8_make_valid(key->text, (gssize)length);
    g_autoptr(PangoLayout) layout = new_layout(shaper, text, key->weight);
    if (key->wrap > 0)
        wrap_at(layout, key->wrap);
    for (const GSList *link = pango_layout_get_lines_readonly(layout); link; link = link->next) {
        const PangoLayoutLine *line = link->data;
        shaped.splits_word |= key->lines > 0 && starts_inside_word(layout, line);
        if (link->next && (int)shaped.line_widths->len + 1 == key->lines) {
            add_last_line(shaper, &shaped, key, text + line->start_index);
            break;
        }
        add_line(shaper, &shaped, line);
    }
    return shaped;
}

const ShapedText *shaper_shape(Shaper *shaper, const Paragraph *paragraph)
{
    ShapeKey key = {paragraph->text, paragraph->font.weight, 0, 0};
    if (paragraph->wrap > 0) {
        key.wrap = wrap_of(paragraph);
        key.lines = paragraph->lines;
    }
    ShapeEntry *entry = g_hash_table_lookup(shaper->shaped, &key);
    if (entry)
        return &entry->shaped;
    if (g_hash_table_size(shaper->shaped) == CACHED_TEXTS)
        g_hash_table_remove_all(shaper->shaped);
    size_t size = strlen(key.text) + 1;
    entry = g_malloc(sizeof *entry + size);
    key.text = memcpy(entry->text, key.text, size);
    entry->key = key;
    entry->shaped = shape(shaper, &key);
    g_hash_table_insert(shaper->shaped, &entry->key, entry);
    return &entry->shaped;
}

float shaper_cap_height(Shaper *shaper)
{
    if (shaper->cap_height > 0)
        return shaper->cap_height;
    g_autoptr(PangoLayout) layout = new_layout(shaper, "H", WEIGHT_REGULAR);
    PangoRectangle ink;
    pango_layout_get_extents(layout, &ink, NULL);
    shaper->cap_height = clampf((float)(pango_layout_get_baseline(layout) - ink.y) / EM, 0.5F, 1);
    return shaper->cap_height;
}

float shaper_caret_x(Shaper *shaper, const char *text, Weight weight, size_t offset)
{
    g_autoptr(PangoLayout) layout = new_layout(shaper, text, weight);
    PangoRectangle caret;
    pango_layout_get_cursor_pos(layout, (int)offset, &caret, NULL);
    return (float)caret.x / EM;
}

size_t shaper_offset_at(Shaper *shaper, const char *text, Weight weight, float x)
{
    g_autoptr(PangoLayout) layout = new_layout(shaper, text, weight);
    int index, characters;
    pango_layout_xy_to_index(layout, (int)(clampf(x, -1, WRAP_MAX_EMS) * EM), 0, &index,
                             &characters);
    return (size_t)(g_utf8_offset_to_pointer(text + index, characters) - text);
}

static bool stops_at(PangoLogAttr place, CaretStep step)
{
    if (step == STEP_WORD_BACK)
        return place.is_word_start;
    return step == STEP_WORD_FORWARD ? place.is_word_end : place.is_cursor_position;
}

size_t shaper_step(const char *text, size_t offset, CaretStep step)
{
    long end = g_utf8_strlen(text, -1);
    PangoLogAttr *places = g_new(PangoLogAttr, (size_t)end + 1);
    pango_get_log_attrs(text, (int)strlen(text), -1, NULL, places, (int)end + 1);
    int direction = step == STEP_BACK || step == STEP_WORD_BACK ? -1 : 1;
    long at = g_utf8_pointer_to_offset(text, text + offset) + direction;
    while (at > 0 && at < end && !stops_at(places[at], step))
        at += direction;
    g_free(places);
    return (size_t)(g_utf8_offset_to_pointer(text, CLAMP(at, 0, end)) - text);
}

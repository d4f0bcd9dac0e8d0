#include "game/text/text_engine.h"

#include "engine/base/i18n.h"
#include "engine/base/language.h"
#include "engine/os/file.h"
#include "game/text/font_config.h"
#include "game/text/glyph_cache.h"
#include "game/text/shaper.h"

#include <glib/gstdio.h>
#include <string.h>

/* Enough for a warm cache, so that boxes do not flash by at every start. */
enum { SHORT_WAIT_US = 100000 };

struct TextEngine {
    Shaper *shaper; /* NULL after a change of font, until it is needed */
    GlyphCache *glyphs;
    GThread *opener;  /* makes those two while the program loads other things */
    char *theme_file; /* a copy, since Pango reads only files and a theme's may change */
    enum { SYSTEM_UNUSED, SYSTEM_LISTING, SYSTEM_USED } system_fonts;
    GThread *lister;
    GAsyncQueue *listed; /* its FcConfig */
    bool never_waits;
    char language[LANGUAGE_CODE_SIZE];
    float letter_scale;
};

static void close_fonts(TextEngine *engine)
{
    glyph_cache_free(g_steal_pointer(&engine->glyphs));
    shaper_free(g_steal_pointer(&engine->shaper));
}

/* Takes `config` over. Fails if there is no font. */
static bool open_fonts(TextEngine *engine, FcConfig *config)
{
    close_fonts(engine);
    PangoFontMap *map = font_config_make_map(config, engine->theme_file, engine->language);
    FcConfigDestroy(config);
    if (!map)
        return false;
    engine->shaper = shaper_new(map, engine->language);
    engine->glyphs = glyph_cache_new();
    return true;
}

static gpointer open_ahead(gpointer data)
{
    TextEngine *engine = data;
    if (!open_fonts(engine, font_config_new(false)))
        return NULL;
    for (int weight = 0; weight < WEIGHT_COUNT; weight++)
        shaper_shape(engine->shaper, &(Paragraph){.text = "Five 5", .font = {1, (Weight)weight}});
    return NULL;
}

static void await_opener(TextEngine *engine)
{
    if (engine->opener)
        g_thread_join(g_steal_pointer(&engine->opener));
}

static Shaper *shaper_of(TextEngine *engine)
{
    await_opener(engine);
    if (!engine->shaper &&
        !open_fonts(engine, font_config_new(engine->system_fonts == SYSTEM_USED)) &&
        !open_fonts(engine, font_config_new(true)))
        g_error("every font has gone");
    return engine->shaper;
}

TextEngine *text_engine_new(Problem *problem)
{
    /* It reads the locale, which SDL changes for a moment while the first frame is painted. */
    PangoLanguage *volatile language = pango_language_get_default();
    (void)language;
    TextEngine *engine = g_new0(TextEngine, 1);
    engine->letter_scale = 1;
    g_strlcpy(engine->language, i18n_language(), sizeof engine->language);
    engine->listed = g_async_queue_new();
    if (font_config_has_inter()) {
        engine->opener = g_thread_new("fonts", open_ahead, engine);
        return engine;
    }
    engine->system_fonts = SYSTEM_USED;
    if (open_fonts(engine, font_config_new(true)))
        return engine;
    text_engine_free(engine);
    problem_set(problem, "%s", _("no font was found: install Inter, Noto Sans or DejaVu Sans"));
    return NULL;
}

static void drop_theme_font(TextEngine *engine)
{
    if (engine->theme_file)
        file_remove(engine->theme_file, NULL);
    g_clear_pointer(&engine->theme_file, g_free);
}

void text_engine_free(TextEngine *engine)
{
    await_opener(engine);
    if (engine->lister) {
        g_thread_join(engine->lister);
        FcConfigDestroy(g_async_queue_pop(engine->listed));
    }
    g_async_queue_unref(engine->listed);
    close_fonts(engine);
    drop_theme_font(engine);
    g_free(engine);
}

bool text_engine_use_font(TextEngine *engine, const void *bytes, size_t size, Problem *problem)
{
    if (!bytes && !engine->theme_file)
        return true;
    await_opener(engine);
    close_fonts(engine);
    drop_theme_font(engine);
    if (!bytes)
        return true;
    g_autoptr(GError) error = NULL;
    int file = g_file_open_tmp("fiveline-font-XXXXXX", &engine->theme_file, &error);
    if (file >= 0 && g_close(file, &error) &&
        g_file_set_contents_full(engine->theme_file, bytes, (gssize)size, G_FILE_SET_CONTENTS_NONE,
                                 0600, &error))
        return true;
    drop_theme_font(engine);
    return FAIL(problem, _("The theme's font cannot be used: %s"), error->message);
}

void text_engine_use_language(TextEngine *engine, const char *code)
{
    if (strcmp(code, engine->language) == 0)
        return;
    await_opener(engine);
    close_fonts(engine);
    g_strlcpy(engine->language, code, sizeof engine->language);
}

void text_engine_never_wait(TextEngine *engine)
{
    engine->never_waits = true;
}

static gpointer list_system_fonts(gpointer listed)
{
    g_async_queue_push(listed, font_config_new(true));
    return NULL;
}

/* `config` is NULL while they are still being listed. */
static bool take_system_fonts(TextEngine *engine, FcConfig *config)
{
    if (!config)
        return false;
    g_thread_join(g_steal_pointer(&engine->lister));
    engine->system_fonts = SYSTEM_USED;
    return open_fonts(engine, config);
}

bool text_engine_refresh(TextEngine *engine)
{
    return take_system_fonts(engine, g_async_queue_try_pop(engine->listed));
}

static const ShapedText *shape(TextEngine *engine, const Paragraph *paragraph)
{
    const ShapedText *shaped = shaper_shape(shaper_of(engine), paragraph);
    if (!shaped->lacks_glyphs || engine->system_fonts != SYSTEM_UNUSED)
        return shaped;
    engine->system_fonts = SYSTEM_LISTING;
    engine->lister = g_thread_new("fonts", list_system_fonts, engine->listed);
    take_system_fonts(engine, engine->never_waits
                                  ? g_async_queue_timeout_pop(engine->listed, SHORT_WAIT_US)
                                  : g_async_queue_pop(engine->listed));
    return shaper_shape(shaper_of(engine), paragraph);
}

Coverage text_engine_coverage(TextEngine *engine, const char *text)
{
    if (!text[0] ||
        !shape(engine, &(Paragraph){.text = text, .font = {1, WEIGHT_REGULAR}})->lacks_glyphs)
        return COVERAGE_WHOLE;
    return engine->system_fonts == SYSTEM_USED ? COVERAGE_LACKING : COVERAGE_UNKNOWN_YET;
}

void text_engine_scale_letters(TextEngine *engine, float scale)
{
    engine->letter_scale = scale;
}

static float em_of(const TextEngine *engine, Font font)
{
    return font.size * engine->letter_scale;
}

static const ShapedText *shape_scaled(TextEngine *engine, Paragraph paragraph)
{
    paragraph.font.size = em_of(engine, paragraph.font);
    return shape(engine, &paragraph);
}

static TextExtent measure(void *engine, const Paragraph *paragraph)
{
    const ShapedText *shaped = shape_scaled(engine, *paragraph);
    float width = shaped->width * em_of(engine, paragraph->font);
    return (TextExtent){paragraph->wrap > 0 ? fminf(width, paragraph->wrap) : width,
                        (int)shaped->line_widths->len, shaped->ellipsized, shaped->splits_word,
                        shaped->lacks_glyphs};
}

/* With the fonts that the text will be drawn in. */
static Shaper *shaper_for(TextEngine *engine, const char *text, Font font)
{
    shape(engine, &(Paragraph){.text = text, .font = font});
    return engine->shaper;
}

static float caret_x(void *engine, const char *text, Font font, size_t offset)
{
    return shaper_caret_x(shaper_for(engine, text, font), text, font.weight, offset) *
           em_of(engine, font);
}

static size_t offset_at(void *engine, const char *text, Font font, float x)
{
    return shaper_offset_at(shaper_for(engine, text, font), text, font.weight,
                            x / em_of(engine, font));
}

static size_t step_caret(void *engine, const char *text, size_t offset, CaretStep step)
{
    (void)engine;
    return shaper_step(text, offset, step);
}

static void break_lines(void *engine, const Paragraph *paragraph, LineStartFn *add, void *list)
{
    shaper_break_lines(shaper_for(engine, paragraph->text, paragraph->font), paragraph, add, list);
}

Typesetter text_engine_typesetter(TextEngine *engine)
{
    return (Typesetter){measure, caret_x, offset_at, step_caret, break_lines, engine};
}

void text_engine_draw(TextEngine *engine, const Paragraph *paragraph, Vec place, Rect clip,
                      float scale, MaskPainter *paint, void *context)
{
    const ShapedText *shaped = shape_scaled(engine, *paragraph);
    float em = em_of(engine, paragraph->font);
    float pitch = font_line_height(paragraph->font);
    float first_baseline = place.y - pitch * (float)(shaped->line_widths->len - 1) / 2 +
                           shaper_cap_height(engine->shaper) * em / 2;
    /* No ordinary glyph reaches further from its origin. */
    Rect near = rect_inset(clip, -3 * em, -2 * em);
    for (guint i = 0; i < shaped->glyphs->len; i++) {
        const PlacedGlyph *glyph = &g_array_index(shaped->glyphs, PlacedGlyph, i);
        float width = g_array_index(shaped->line_widths, float, glyph->line) * em;
        float start = place.x + fmaxf(0, paragraph->wrap - width) * (float)paragraph->align / 2;
        float baseline = first_baseline + pitch * (float)glyph->line;
        bool awaited = glyph->id == 0 && engine->system_fonts == SYSTEM_LISTING;
        if (awaited || !rect_contains(near, (Vec){start + glyph->at.x * em, baseline}))
            continue;
        float x = roundf(start * scale) + glyph->at.x * em * scale + 0.5F / GLYPH_PHASES;
        GlyphKey key = {glyph->font, glyph->id, (int)lroundf(em * scale * 64),
                        (int)((x - floorf(x)) * GLYPH_PHASES),
                        paragraph->font.weight == WEIGHT_BOLD};
        Mask mask = glyph_cache_get(engine->glyphs, key);
        mask.x += (int)floorf(x);
        mask.y += (int)(lroundf(baseline * scale) + lroundf(glyph->at.y * em * scale));
        paint(context, &mask);
    }
}

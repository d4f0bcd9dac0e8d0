#include "game/sdl/decoder/font_trial.h"

#include "engine/base/i18n.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include <SDL.h>
#include <hb.h>

enum {
    /* No glyph, advance or line may reach further: the cost of drawing goes by area. */
    REACH_EMS = 16,
    /* Within these, an outline is cheap at any size, and is not drawn on trial. */
    PLAIN_POINTS = 500,
    PLAIN_LENGTH_EMS = 64,
    LARGE_PIXELS = 128,
    GLYPH_LIMIT_MS = 10,
    /* Ordinary fonts set the sample in 2 to 5 ms. */
    SAMPLE_PIXELS = 32,
    SAMPLE_LIMIT_MS = 60,
    GLYPHS_A_LETTER = 8,
    TRIES = 5,
};

static const char SAMPLE[] = " !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`"
                             "abcdefghijklmnopqrstuvwxyz{|}~";

typedef struct {
    FT_Face face;
    hb_font_t *shaper;
    FT_UInt glyph;
    bool oversized;
} FontTrial;

static bool out_of_reach(const FontTrial *trial, FT_Pos units)
{
    return labs(units) > (long)REACH_EMS * trial->face->units_per_EM;
}

static bool is_plain(const FontTrial *trial, const FT_Outline *outline)
{
    int64_t length = 0;
    for (int i = 1; i < outline->n_points; i++)
        length += labs(outline->points[i].x - outline->points[i - 1].x) +
                  labs(outline->points[i].y - outline->points[i - 1].y);
    return outline->n_points <= PLAIN_POINTS &&
           length <= (int64_t)PLAIN_LENGTH_EMS * trial->face->units_per_EM;
}

static void draw(FT_Face face, FT_UInt glyph)
{
    FT_Load_Glyph(face, glyph, FT_LOAD_RENDER | FT_LOAD_TARGET_LIGHT);
}

static void try_glyph(FontTrial *trial)
{
    if (FT_Load_Glyph(trial->face, trial->glyph, FT_LOAD_NO_SCALE) != 0)
        return; /* the window draws nothing for it */
    const FT_Glyph_Metrics *box = &trial->face->glyph->metrics;
    if (out_of_reach(trial, box->width) || out_of_reach(trial, box->height) ||
        out_of_reach(trial, box->horiBearingX) || out_of_reach(trial, box->horiBearingY) ||
        out_of_reach(trial, box->horiAdvance))
        trial->oversized = true;
    else if (!is_plain(trial, &trial->face->glyph->outline))
        draw(trial->face, trial->glyph);
}

static void try_sample(FontTrial *trial)
{
    hb_buffer_t *text = hb_buffer_create();
    hb_buffer_add_utf8(text, SAMPLE, -1, 0, -1);
    hb_buffer_guess_segment_properties(text);
    hb_shape(trial->shaper, text, NULL, 0);
    unsigned count;
    const hb_glyph_info_t *glyphs = hb_buffer_get_glyph_infos(text, &count);
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(text, NULL);
    trial->oversized = count > GLYPHS_A_LETTER * sizeof SAMPLE;
    for (unsigned i = 0; i < count && !trial->oversized; i++) {
        trial->oversized = out_of_reach(trial, places[i].x_advance) ||
                           out_of_reach(trial, places[i].x_offset) ||
                           out_of_reach(trial, places[i].y_offset);
        draw(trial->face, glyphs[i].codepoint);
    }
    hb_buffer_destroy(text);
}

/* The best of several tries counts, so that a busy machine is not held against the font. */
static bool passes(FontTrial *trial, void (*work)(FontTrial *), int limit_ms, Problem *problem)
{
    for (int i = 0; i < TRIES; i++) {
        Uint64 began = SDL_GetPerformanceCounter();
        work(trial);
        if (trial->oversized)
            return FAIL(problem, _("its letters reach past %d times the font's size"), REACH_EMS);
        if ((SDL_GetPerformanceCounter() - began) * 1000 / SDL_GetPerformanceFrequency() <
            (Uint64)limit_ms)
            return true;
    }
    return FAIL(problem, "%s", _("its letters take too long to draw"));
}

static bool try_face(FontTrial *trial, Problem *problem)
{
    FT_Face face = trial->face;
    if (!FT_IS_SCALABLE(face))
        return FAIL(problem, "%s", _("it has no outlines"));
    if (out_of_reach(trial, face->ascender) || out_of_reach(trial, face->descender))
        return FAIL(problem, _("its letters reach past %d times the font's size"), REACH_EMS);
    FT_Set_Pixel_Sizes(face, 0, LARGE_PIXELS);
    for (trial->glyph = 0; trial->glyph < (FT_UInt)face->num_glyphs; trial->glyph++)
        if (!passes(trial, try_glyph, GLYPH_LIMIT_MS, problem))
            return false;
    FT_Set_Pixel_Sizes(face, 0, SAMPLE_PIXELS);
    return passes(trial, try_sample, SAMPLE_LIMIT_MS, problem);
}

bool font_trial(const Blob *font, Problem *problem)
{
    FT_Library library = NULL;
    FontTrial trial = {0};
    hb_blob_t *bytes = hb_blob_create((const char *)font->bytes, (unsigned)font->size,
                                      HB_MEMORY_MODE_READONLY, NULL, NULL);
    hb_face_t *tables = hb_face_create(bytes, 0);
    trial.shaper = hb_font_create(tables);
    bool opened =
        FT_Init_FreeType(&library) == 0 &&
        FT_New_Memory_Face(library, font->bytes, (FT_Long)font->size, 0, &trial.face) == 0;
    bool good =
        opened ? try_face(&trial, problem) : FAIL(problem, "%s", _("it is not a readable font"));
    FT_Done_FreeType(library);
    hb_font_destroy(trial.shaper);
    hb_face_destroy(tables);
    hb_blob_destroy(bytes);
    return good;
}

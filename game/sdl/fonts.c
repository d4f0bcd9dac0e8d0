#include "game/sdl/fonts.h"

#include "engine/base/file.h"
#include "engine/base/text.h"
#include "engine/theme/hash.h"
#include "game/screens/strings.h"
#include "game/sdl/font_files.h"

#include <SDL_ttf.h>
#include <stdlib.h>
#include <string.h>

enum { FONT_FILE_MAX = 32 << 20, WIDTH_SLOTS = 1 << 14, MASK_SLOTS = 1 << 10 };

typedef struct {
    int size;
    TTF_Font *font;
} Face;

/* Both caches are direct-mapped: a newcomer replaces whatever had its slot. */
struct Fonts {
    Buffer files[WEIGHT_COUNT];
    const Blob *theme_font;
    Face faces[WEIGHT_COUNT];
    Face fallback;
    bool fallback_sought;
    struct {
        uint64_t key;
        int width;
    } widths[WIDTH_SLOTS];
    struct {
        uint64_t key;
        SDL_Surface *mask;
        int middle;
    } masks[MASK_SLOTS];
    uint64_t generation;
};

static TTF_Font *open_font(const void *bytes, size_t size, int pixels)
{
    return TTF_OpenFontRW(SDL_RWFromConstMem(bytes, (int)size), 1, pixels);
}

static void close_faces(Fonts *fonts)
{
    for (int weight = 0; weight < WEIGHT_COUNT; weight++) {
        if (fonts->faces[weight].font)
            TTF_CloseFont(fonts->faces[weight].font);
        fonts->faces[weight] = (Face){0};
    }
}

/* One face serves every size: opening another would read its shaping tables again. */
static const Face *at_size(Face *face, int size)
{
    if (face->size != size && TTF_SetFontSize(face->font, size) != 0)
        return NULL;
    face->size = size;
    return face;
}

static const Face *find_face(Fonts *fonts, int size, Weight weight)
{
    Face *face = &fonts->faces[weight];
    const Blob *own = fonts->theme_font;
    if (!face->font) {
        face->font = own ? open_font(own->bytes, own->size, size)
                         : open_font(fonts->files[weight].data, fonts->files[weight].size, size);
        if (!face->font)
            return NULL;
        TTF_SetFontHinting(face->font, TTF_HINTING_LIGHT);
        if (own && weight == WEIGHT_BOLD)
            TTF_SetFontStyle(face->font, TTF_STYLE_BOLD);
        face->size = size;
    }
    return at_size(face, size);
}

/* These fonts are large, so none is opened until a name needs it. */
static const Face *find_fallback(Fonts *fonts, int size)
{
    Path path;
    if (!fonts->fallback_sought && font_files_find_east_asian(&path))
        fonts->fallback = (Face){size, TTF_OpenFont(path.text, size)};
    fonts->fallback_sought = true;
    return fonts->fallback.font ? at_size(&fonts->fallback, size) : NULL;
}

static int count_missing(const Face *face, const char *text)
{
    int missing = 0;
    uint32_t code;
    for (size_t left = strlen(text), length; left > 0; text += length, left -= length) {
        if ((length = text_next_character(text, left, &code)) == 0)
            break;
        missing += code > 0x7F && !TTF_GlyphIsProvided32(face->font, code);
    }
    return missing;
}

static const Face *face_for_text(Fonts *fonts, const char *text, int size, Weight weight)
{
    const Face *face = find_face(fonts, size, weight);
    int missing = face ? count_missing(face, text) : 0;
    const Face *fallback = missing ? find_fallback(fonts, size) : NULL;
    return fallback && count_missing(fallback, text) < missing ? fallback : face;
}

Fonts *fonts_open(Problem *problem)
{
    Fonts *fonts = calloc(1, sizeof *fonts);
    Path paths[WEIGHT_COUNT];
    if (!fonts || TTF_Init() != 0) {
        problem_set(problem, "%s", tr(S_OUT_OF_MEMORY));
        free(fonts);
        return NULL;
    }
    bool ready = font_files_find(paths);
    for (int weight = 0; ready && weight < WEIGHT_COUNT; weight++)
        ready =
            file_read(paths[weight].text, FONT_FILE_MAX, &fonts->files[weight], NULL) == FILE_OK &&
            find_face(fonts, 14, (Weight)weight);
    if (ready)
        return fonts;
    problem_set(problem, "%s", tr(S_NO_FONT));
    fonts_close(fonts);
    return NULL;
}

void fonts_close(Fonts *fonts)
{
    if (!fonts)
        return;
    close_faces(fonts);
    if (fonts->fallback.font)
        TTF_CloseFont(fonts->fallback.font);
    for (int i = 0; i < MASK_SLOTS; i++)
        SDL_FreeSurface(fonts->masks[i].mask);
    for (int weight = 0; weight < WEIGHT_COUNT; weight++)
        buffer_free(&fonts->files[weight]);
    free(fonts);
    TTF_Quit();
}

void fonts_use(Fonts *fonts, const Blob *font)
{
    if (!font && !fonts->theme_font)
        return;
    close_faces(fonts);
    fonts->theme_font = font;
    fonts->generation++;
}

static uint64_t text_key(const Fonts *fonts, const char *text, int size, Weight weight)
{
    uint64_t style = fonts->generation << 32 | (uint64_t)size << 16 | (uint64_t)weight << 8;
    uint64_t key = hash_add(HASH_START ^ style, text, strlen(text));
    return key ^ key >> 32;
}

int fonts_width(Fonts *fonts, const char *text, int size, Weight weight)
{
    uint64_t key = text_key(fonts, text, size, weight);
    int *width = &fonts->widths[key % WIDTH_SLOTS].width;
    if (fonts->widths[key % WIDTH_SLOTS].key != key) {
        const Face *face = face_for_text(fonts, text, size, weight);
        fonts->widths[key % WIDTH_SLOTS].key = key;
        if (!face || TTF_SizeUTF8(face->font, text, width, NULL) != 0)
            *width = 0;
    }
    return *width;
}

Lettering fonts_render(Fonts *fonts, const char *text, int size, Weight weight)
{
    uint64_t key = text_key(fonts, text, size, weight);
    size_t slot = key % MASK_SLOTS;
    if (fonts->masks[slot].key != key) {
        const Face *face = face_for_text(fonts, text, size, weight);
        if (!face)
            return (Lettering){NULL, 0};
        SDL_FreeSurface(fonts->masks[slot].mask);
        /* In a shaded rendering, each pixel's palette index is its coverage. */
        fonts->masks[slot].mask = TTF_RenderUTF8_Shaded(
            face->font, text, (SDL_Color){255, 255, 255, 255}, (SDL_Color){0, 0, 0, 255});
        int cap_height = size * 7 / 10;
        TTF_GlyphMetrics(face->font, 'H', NULL, NULL, NULL, &cap_height, NULL);
        fonts->masks[slot].middle = TTF_FontAscent(face->font) - cap_height / 2;
        fonts->masks[slot].key = key;
    }
    return (Lettering){fonts->masks[slot].mask, fonts->masks[slot].middle};
}

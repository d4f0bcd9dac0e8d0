#include "engine/theme/media.h"

#include <string.h>

#include "engine/theme/builder.h"
#include "engine/theme/svg.h"

enum {
    SVG_BYTES_MAX = 1 << 20,
    SOUND_BYTES_MAX = 2 << 20,
    SPRITE_BYTES_MAX = 4 << 20,
    IMAGE_SIDE_MAX = 4096,
    SPRITE_PNG_SIDE_MAX = 1024, /* there may be twenty of them, all decoded at full size */
};

static bool holds(const uint8_t *bytes, size_t size, size_t at, const char mark[4])
{
    return size >= at + 4 && memcmp(bytes + at, mark, 4) == 0;
}

static uint32_t big_endian(const uint8_t *bytes)
{
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

static bool within_side(const MediaInfo *info, int side, Problem *problem)
{
    if (info->width > side || info->height > side)
        return FAIL(problem, "is %.10gx%.10g, past the limit of %dx%d", info->width, info->height,
                    side, side);
    return true;
}

/* A file that is still being saved stops before its last chunk. */
static bool png_is_whole(const uint8_t *bytes, size_t size)
{
    bool has_pixels = false;
    for (uint64_t at = 8; at + 12 <= size; at += 12 + (uint64_t)big_endian(bytes + at)) {
        has_pixels = has_pixels || holds(bytes, size, at + 4, "IDAT");
        if (holds(bytes, size, at + 4, "IEND"))
            return has_pixels;
    }
    return false;
}

static bool inspect_png(const uint8_t *bytes, size_t size, int side, MediaInfo *info,
                        Problem *problem)
{
    if (size < 24 || !holds(bytes, size, 4, "\r\n\x1a\n") || !holds(bytes, size, 12, "IHDR"))
        return FAIL(problem, "is a damaged PNG image");
    *info = (MediaInfo){FORMAT_PNG, big_endian(bytes + 16), big_endian(bytes + 20), NULL};
    if (!within_side(info, side, problem))
        return false;
    if (info->width == 0 || info->height == 0 || !png_is_whole(bytes, size))
        return FAIL(problem, "is cut short or damaged");
    return true;
}

static bool inspect_image(MediaKind kind, const uint8_t *bytes, size_t size, MediaInfo *info,
                          Problem *problem)
{
    if (holds(bytes, size, 0, "\x89PNG"))
        return inspect_png(bytes, size, kind == MEDIA_BOARD ? IMAGE_SIDE_MAX : SPRITE_PNG_SIDE_MAX,
                           info, problem);
    if (size > SVG_BYTES_MAX)
        return FAIL(problem, "is neither a PNG image nor an SVG within the limit of %d MiB",
                    SVG_BYTES_MAX >> 20);
    return svg_inspect(bytes, size, info, problem) && within_side(info, IMAGE_SIDE_MAX, problem);
}

static bool inspect_sound(const uint8_t *bytes, size_t size, MediaInfo *info, Problem *problem)
{
    bool wav = holds(bytes, size, 0, "RIFF") && holds(bytes, size, 8, "WAVE");
    if (!wav && !holds(bytes, size, 0, "OggS"))
        return FAIL(problem, "is not a WAV or OGG sound");
    *info = (MediaInfo){.format = wav ? FORMAT_WAV : FORMAT_OGG};
    return true;
}

static bool inspect_font(const uint8_t *bytes, size_t size, MediaInfo *info, Problem *problem)
{
    if (!holds(bytes, size, 0, "\0\1\0\0") && !holds(bytes, size, 0, "OTTO") &&
        !holds(bytes, size, 0, "true") && !holds(bytes, size, 0, "ttcf"))
        return FAIL(problem, "is not a TTF or OTF font");
    *info = (MediaInfo){.format = FORMAT_FONT};
    return true;
}

bool media_fits(MediaKind kind, uint64_t size, Problem *problem)
{
    static const int LIMITS[] = {[MEDIA_BOARD] = THEME_FILE_MAX,
                                 [MEDIA_SPRITE] = SPRITE_BYTES_MAX,
                                 [MEDIA_SOUND] = SOUND_BYTES_MAX,
                                 [MEDIA_FONT] = THEME_FILE_MAX};
    if (size == 0)
        return FAIL(problem, "is empty");
    if (size > (uint64_t)LIMITS[kind])
        return FAIL(problem, "is past the limit of %d MiB", LIMITS[kind] >> 20);
    return true;
}

bool media_inspect(MediaKind kind, const uint8_t *bytes, size_t size, MediaInfo *info,
                   Problem *problem)
{
    if (!media_fits(kind, size, problem))
        return false;
    if (kind == MEDIA_SOUND)
        return inspect_sound(bytes, size, info, problem);
    if (kind == MEDIA_FONT)
        return inspect_font(bytes, size, info, problem);
    return inspect_image(kind, bytes, size, info, problem);
}

#include "engine/theme/media.h"

#include <string.h>

#include "engine/base/i18n.h"
#include "engine/theme/svg.h"

enum {
    SVG_BYTES_MAX = 1 << 20,
    SOUND_BYTES_MAX = 2 << 20,
    SPRITE_BYTES_MAX = 4 << 20,
    IMAGE_SIDE_MAX = 4096,
    SPRITE_SIDE_MAX = 1024, /* there may be dozens of them, all decoded at full size */
    STRIP_SIDE_MAX = 2048,
};

static bool holds(const uint8_t *bytes, size_t size, size_t at, const char mark[4])
{
    return size >= at + 4 && memcmp(bytes + at, mark, 4) == 0;
}

static uint32_t big_endian(const uint8_t *bytes)
{
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

static bool within_side(const MediaInfo *info, int side, const char *subject, Problem *problem)
{
    if (info->width > side || info->height > side)
        return FAIL(problem, _("%s is %.10gx%.10g, past the limit of %dx%d"), subject, info->width,
                    info->height, side, side);
    return true;
}

uint32_t media_png_checksum(const uint8_t *bytes, size_t size)
{
    static const uint32_t BY_NIBBLE[16] = {0x00000000, 0x1db71064, 0x3b6e20c8, 0x26d930ac,
                                           0x76dc4190, 0x6b6b51f4, 0x4db26158, 0x5005713c,
                                           0xedb88320, 0xf00f9344, 0xd6d6a3e8, 0xcb61b38c,
                                           0x9b64c2b0, 0x86d3d2d4, 0xa00ae278, 0xbdbdf21c};
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < size; i++) {
        crc ^= bytes[i];
        crc = BY_NIBBLE[crc & 15] ^ crc >> 4;
        crc = BY_NIBBLE[crc & 15] ^ crc >> 4;
    }
    return ~crc;
}

/* A decoder passes over a damaged chunk that the picture can do without. */
static bool chunk_is_sound(const uint8_t *type, size_t length)
{
    bool optional = type[0] & 0x20;
    return optional || media_png_checksum(type, 4 + length) == big_endian(type + 4 + length);
}

/* A file that is still being saved stops before its last chunk. */
static bool png_is_whole(const uint8_t *bytes, size_t size)
{
    bool has_pixels = false;
    for (size_t at = 8, length; at + 12 <= size; at += 12 + length) {
        length = big_endian(bytes + at);
        if (length > size - at - 12 || !chunk_is_sound(bytes + at + 4, length))
            return false;
        has_pixels = has_pixels || holds(bytes, size, at + 4, "IDAT");
        if (holds(bytes, size, at + 4, "IEND"))
            return has_pixels;
    }
    return false;
}

static bool inspect_png(const uint8_t *bytes, size_t size, int side, MediaInfo *info,
                        const char *subject, Problem *problem)
{
    if (size < 24 || !holds(bytes, size, 4, "\r\n\x1a\n") || !holds(bytes, size, 12, "IHDR"))
        return FAIL(problem, _("%s is a damaged PNG image"), subject);
    *info = (MediaInfo){FORMAT_PNG, big_endian(bytes + 16), big_endian(bytes + 20)};
    if (!within_side(info, side, subject, problem))
        return false;
    if (info->width == 0 || info->height == 0 || !png_is_whole(bytes, size))
        return FAIL(problem, _("%s is cut short or damaged"), subject);
    return true;
}

static bool is_jpeg_frame(uint8_t marker)
{
    return marker >> 4 == 0xc && marker != 0xc4 && marker != 0xc8 && marker != 0xcc;
}

/* Walks the segments up to the first scan. Only the end marker shows that the scans are whole. */
static bool inspect_jpeg(const uint8_t *bytes, size_t size, int side, MediaInfo *info,
                         const char *subject, Problem *problem)
{
    *info = (MediaInfo){.format = FORMAT_JPEG};
    size_t at = 2;
    while (at + 9 <= size && bytes[at] == 0xff && bytes[at + 1] != 0xda) {
        if (is_jpeg_frame(bytes[at + 1])) {
            info->height = big_endian(bytes + at + 5) >> 16;
            info->width = big_endian(bytes + at + 5) & 0xffff;
        }
        at += bytes[at + 1] == 0xff ? 1 : 2 + (big_endian(bytes + at) & 0xffff);
    }
    if (!within_side(info, side, subject, problem))
        return false;
    for (; info->width > 0 && info->height > 0 && at + 1 < size; at++)
        if (bytes[at] == 0xff && bytes[at + 1] == 0xd9)
            return true;
    return FAIL(problem, _("%s is cut short or damaged"), subject);
}

static bool inspect_image(MediaKind kind, const uint8_t *bytes, size_t size, MediaInfo *info,
                          const char *subject, Problem *problem)
{
    static const int SIDES[] = {[MEDIA_BOARD] = IMAGE_SIDE_MAX,
                                [MEDIA_SPRITE] = SPRITE_SIDE_MAX,
                                [MEDIA_BACKGROUND] = IMAGE_SIDE_MAX,
                                [MEDIA_STRIP] = STRIP_SIDE_MAX};
    if (holds(bytes, size, 0, "\x89PNG"))
        return inspect_png(bytes, size, SIDES[kind], info, subject, problem);
    if (size >= 3 && memcmp(bytes, "\xff\xd8\xff", 3) == 0)
        return inspect_jpeg(bytes, size, SIDES[kind], info, subject, problem);
    if (size > SVG_BYTES_MAX)
        return FAIL(problem, _("%s is not a PNG, a JPEG, or an SVG within the limit of %d MiB"),
                    subject, SVG_BYTES_MAX >> 20);
    SvgInfo svg;
    if (!svg_inspect(bytes, size, &svg, subject, problem))
        return false;
    *info = (MediaInfo){FORMAT_SVG, svg.width, svg.height};
    return within_side(info, IMAGE_SIDE_MAX, subject, problem);
}

/* The samples' own length is not judged: a recorder that streams leaves it wrong. */
static bool wav_has_samples(const uint8_t *bytes, size_t size)
{
    bool has_format = false;
    for (uint64_t at = 12; at + 8 < size;) {
        if (holds(bytes, size, at, "data"))
            return has_format;
        has_format = has_format || holds(bytes, size, at, "fmt ");
        const uint8_t *field = bytes + at + 4;
        uint64_t length = big_endian((uint8_t[]){field[3], field[2], field[1], field[0]});
        at += 8 + length + length % 2;
    }
    return false;
}

/* Every table must lie in the file. Of a collection, only the first font is used. */
static bool font_is_whole(const uint8_t *bytes, size_t size)
{
    uint64_t start = size >= 16 && holds(bytes, size, 0, "ttcf") ? big_endian(bytes + 12) : 0;
    if (start + 12 > size)
        return false;
    uint32_t tables = big_endian(bytes + start + 4) >> 16;
    for (uint64_t i = 0, at = start + 12; i < tables; i++, at += 16)
        if (at + 16 > size ||
            (uint64_t)big_endian(bytes + at + 8) + big_endian(bytes + at + 12) > size)
            return false;
    return tables > 0;
}

static bool inspect_sound(const uint8_t *bytes, size_t size, MediaInfo *info, const char *subject,
                          Problem *problem)
{
    bool wav = holds(bytes, size, 0, "RIFF") && holds(bytes, size, 8, "WAVE");
    bool ogg = holds(bytes, size, 0, "OggS");
    /* A tag, or the first bits of a frame of layer III. */
    bool mp3 = size > 10 &&
               (memcmp(bytes, "ID3", 3) == 0 || (bytes[0] == 0xff && (bytes[1] & 0xe6) == 0xe2));
    if (!wav && !ogg && !mp3)
        return FAIL(problem, _("%s is not a WAV, OGG or MP3 sound"), subject);
    if (wav && !wav_has_samples(bytes, size))
        return FAIL(problem, _("%s is cut short or damaged"), subject);
    *info = (MediaInfo){.format = wav ? FORMAT_WAV : FORMAT_OGG};
    if (mp3)
        info->format = FORMAT_MP3;
    return true;
}

static bool inspect_font(const uint8_t *bytes, size_t size, MediaInfo *info, const char *subject,
                         Problem *problem)
{
    if (!holds(bytes, size, 0, "\0\1\0\0") && !holds(bytes, size, 0, "OTTO") &&
        !holds(bytes, size, 0, "true") && !holds(bytes, size, 0, "ttcf"))
        return FAIL(problem, _("%s is not a TTF or OTF font"), subject);
    if (!font_is_whole(bytes, size))
        return FAIL(problem, _("%s is cut short or damaged"), subject);
    *info = (MediaInfo){.format = FORMAT_FONT};
    return true;
}

bool media_fits(MediaKind kind, uint64_t size, const char *subject, Problem *problem)
{
    static const int LIMITS[] = {
        [MEDIA_BOARD] = THEME_FILE_MAX,      [MEDIA_SPRITE] = SPRITE_BYTES_MAX,
        [MEDIA_BACKGROUND] = THEME_FILE_MAX, [MEDIA_STRIP] = SPRITE_BYTES_MAX,
        [MEDIA_SOUND] = SOUND_BYTES_MAX,     [MEDIA_MUSIC] = THEME_FILE_MAX,
        [MEDIA_FONT] = THEME_FILE_MAX};
    if (size == 0)
        return FAIL(problem, _("%s is empty"), subject);
    if (size > (uint64_t)LIMITS[kind])
        return FAIL(problem, _("%s is past the limit of %d MiB"), subject, LIMITS[kind] >> 20);
    return true;
}

bool media_inspect(MediaKind kind, const uint8_t *bytes, size_t size, MediaInfo *info,
                   const char *subject, Problem *problem)
{
    if (!media_fits(kind, size, subject, problem))
        return false;
    if (kind == MEDIA_SOUND || kind == MEDIA_MUSIC)
        return inspect_sound(bytes, size, info, subject, problem);
    if (kind == MEDIA_FONT)
        return inspect_font(bytes, size, info, subject, problem);
    return inspect_image(kind, bytes, size, info, subject, problem);
}

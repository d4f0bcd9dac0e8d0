/* What a sprite, sound or font file is, judged without decoding it. */
#ifndef ENGINE_THEME_MEDIA_H
#define ENGINE_THEME_MEDIA_H

#include "engine/theme/keys.h"

typedef enum {
    FORMAT_PNG,
    FORMAT_JPEG,
    FORMAT_SVG,
    FORMAT_WAV,
    FORMAT_OGG,
    FORMAT_MP3,
    FORMAT_FONT
} MediaFormat;

typedef struct {
    MediaFormat format;
    double width, height; /* images only */
} MediaInfo;

/* The CRC-32 that ends a PNG chunk, of its type and data. */
uint32_t media_png_checksum(const uint8_t *bytes, size_t size);

/* The part of media_inspect that can be done before a file is read. */
bool media_fits(MediaKind kind, uint64_t size, const char *subject, Problem *problem);

/* Refuses a file of another kind, past a limit, cut short or damaged. The problem calls the
 * file `subject`. */
bool media_inspect(MediaKind kind, const uint8_t *bytes, size_t size, MediaInfo *info,
                   const char *subject, Problem *problem);

#endif

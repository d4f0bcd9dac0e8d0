/* Reads the size that an SVG image declares. */
#ifndef ENGINE_THEME_SVG_HEADER_H
#define ENGINE_THEME_SVG_HEADER_H

#include "engine/theme/media.h"

/* As media_inspect, which applies the limits. */
bool svg_inspect(const uint8_t *bytes, size_t size, MediaInfo *info, Problem *problem);

#endif

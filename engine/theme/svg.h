/* The little that must be known of an SVG image before it is rasterised. */
#ifndef ENGINE_THEME_SVG_H
#define ENGINE_THEME_SVG_H

#include "engine/base/problem.h"

#include <stddef.h>
#include <stdint.h>

typedef struct {
    double width, height;
} SvgInfo;

/* As media_inspect, which applies the limits. */
bool svg_inspect(const uint8_t *bytes, size_t size, SvgInfo *info, const char *subject,
                 Problem *problem);

/* Moves the first <defs> to the front. The rasteriser draws nothing with a gradient that is defined
 * after its use, and that is how some editors export. */
void svg_hoist_definitions(char *text);

#endif

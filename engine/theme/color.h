/* Colours as people write them, and how well one shows on another. */
#ifndef ENGINE_THEME_COLOR_H
#define ENGINE_THEME_COLOR_H

#include <stdbool.h>

#include "engine/theme/look.h"

/* #rgb, #rgba, #rrggbb or #rrggbbaa, in either case. The # may be left out. */
bool color_parse(const char *text, Rgba *color);

/* `top` painted on an opaque `bottom`. */
Rgba color_over(Rgba top, Rgba bottom);

/* The WCAG 2 contrast ratio of two opaque colours, from 1 to 21. */
double color_contrast(Rgba a, Rgba b);

#endif

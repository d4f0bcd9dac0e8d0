/* Finds what an SVG image asks for and SDL2_image's rasteriser would leave out or get wrong. */
#ifndef ENGINE_THEME_SVG_SUPPORT_H
#define ENGINE_THEME_SVG_SUPPORT_H

#include "engine/theme/keys.h"

/* For a file that has not been decoded. The fault names it and each such feature, and
 * advises a PNG. False for any other kind of file. */
bool svg_is_drawn_wrongly(const ThemeKey *key, const Blob *blob, Problem *fault);

#endif

/* Arithmetic on colours. */
#ifndef GAME_TOOLKIT_RGBA_H
#define GAME_TOOLKIT_RGBA_H

#include "engine/theme/look.h"

Rgba rgba_fade(Rgba color, float opacity);
Rgba rgba_mix(Rgba from, Rgba to, float share);

#endif

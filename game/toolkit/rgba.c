#include "game/toolkit/rgba.h"

#include "game/toolkit/rect.h"

Rgba rgba_fade(Rgba color, float opacity)
{
    return (color & ~0xFFU) | (Rgba)lroundf((float)(color & 0xFF) * clampf(opacity, 0, 1));
}

Rgba rgba_mix(Rgba from, Rgba to, float share)
{
    Rgba mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        float a = (float)(from >> shift & 0xFF);
        float b = (float)(to >> shift & 0xFF);
        mixed |= (Rgba)lroundf(a + (b - a) * share) << shift;
    }
    return mixed;
}

#include "engine/theme/color.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

bool color_parse(const char *text, Rgba *color)
{
    text += strspn(text, " \t");
    text += *text == '#';
    size_t digits = strspn(text, "0123456789abcdefABCDEF");
    bool brief = digits == 3 || digits == 4;
    if (text[digits + strspn(text + digits, " \t")] || !(brief || digits == 6 || digits == 8))
        return false;
    char full[] = "ffffffff";
    for (size_t i = 0; i < (brief ? 2 * digits : digits); i++)
        full[i] = text[brief ? i / 2 : i];
    *color = (Rgba)strtoul(full, NULL, 16);
    return true;
}

Rgba color_over(Rgba top, Rgba bottom)
{
    uint32_t alpha = top & 0xff;
    Rgba mixed = 0xff;
    for (int shift = 8; shift < 32; shift += 8) {
        uint32_t sum = (top >> shift & 0xff) * alpha + (bottom >> shift & 0xff) * (255 - alpha);
        mixed |= (sum + 127) / 255 << shift;
    }
    return mixed;
}

static double linear(uint32_t channel)
{
    double value = (channel & 0xff) / 255.0;
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

static double luminance(Rgba color)
{
    return 0.2126 * linear(color >> 24) + 0.7152 * linear(color >> 16) +
           0.0722 * linear(color >> 8);
}

double color_contrast(Rgba a, Rgba b)
{
    double first = luminance(a) + 0.05, second = luminance(b) + 0.05;
    return first > second ? first / second : second / first;
}

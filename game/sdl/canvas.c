#include "game/sdl/canvas.h"

#include <string.h>

typedef struct {
    Vec center, half;
    float radius, stroke, blur;
} Box;

static void *row_of(const SDL_Surface *surface, int y)
{
    return (uint8_t *)surface->pixels + (ptrdiff_t)y * surface->pitch;
}

/* Multiplies all four channels by share / 255, two at a time. */
static inline uint32_t scale_pixel(uint32_t pixel, uint32_t share)
{
    share += share >> 7;
    return (((pixel & 0xFF00FFU) * share >> 8) & 0xFF00FFU) |
           ((pixel >> 8 & 0xFF00FFU) * share & 0xFF00FF00U);
}

static inline uint32_t blend(uint32_t under, uint32_t rgb, uint32_t alpha)
{
    alpha += alpha >> 7;
    uint32_t rest = 256 - alpha;
    return (((rgb & 0xFF00FFU) * alpha + (under & 0xFF00FFU) * rest) >> 8 & 0xFF00FFU) |
           (((rgb & 0xFF00U) * alpha + (under & 0xFF00U) * rest) >> 8 & 0xFF00U);
}

static void blend_span(uint32_t *row, int from, int to, Rgba color, float coverage)
{
    uint32_t alpha = (uint32_t)((float)(color & 0xFF) * coverage);
    if (alpha == 255 && to > from) {
        SDL_memset4(row + from, color >> 8, (size_t)(to - from));
    } else if (alpha > 0) {
        for (int x = from; x < to; x++)
            row[x] = blend(row[x], color >> 8, alpha);
    }
}

static inline float at_least(float value, float low)
{
    return value > low ? value : low;
}

/* How much of a pixel is covered, when its centre lies `distance` outside an edge. */
static inline float coverage_at(float distance, float blur)
{
    float share = 0.5F - distance / (1 + 2 * blur);
    if (share <= 0 || share >= 1)
        return share <= 0 ? 0 : 1;
    return blur > 0 ? share * share * (3 - 2 * share) : share;
}

static float box_coverage(const Box *box, float x, float y)
{
    float dx = fabsf(x - box->center.x) - box->half.x + box->radius;
    float dy = fabsf(y - box->center.y) - box->half.y + box->radius;
    float distance = (dx > 0 && dy > 0 ? sqrtf(dx * dx + dy * dy) : at_least(dx, dy)) - box->radius;
    float coverage = coverage_at(distance, box->blur);
    return box->stroke > 0 ? coverage - coverage_at(distance + box->stroke, box->blur) : coverage;
}

static bool visible_part(const Canvas *canvas, Rect rect, SDL_Rect *part)
{
    SDL_Rect whole = {(int)floorf(rect.x), (int)floorf(rect.y), 0, 0};
    whole.w = (int)ceilf(rect_right(rect)) - whole.x;
    whole.h = (int)ceilf(rect_bottom(rect)) - whole.y;
    return SDL_IntersectRect(&whole, &canvas->clip, part);
}

void canvas_box(const Canvas *canvas, Rect box, float radius, float stroke, float blur, Rgba color)
{
    SDL_Rect part;
    if (!visible_part(canvas, rect_inset(box, -blur, -blur), &part))
        return;
    radius = fminf(radius, fminf(box.w, box.h) / 2);
    Box shape = {rect_center(box), {box.w / 2, box.h / 2}, radius, stroke, blur};
    /* Between the corners, a row's coverage is the same all along. */
    float corner = fmaxf(radius, stroke) + blur + 1;
    int right = part.x + part.w;
    int flat_from = SDL_clamp((int)ceilf(box.x + corner), part.x, right);
    int flat_to = SDL_clamp((int)floorf(rect_right(box) - corner), flat_from, right);
    for (int y = part.y; y < part.y + part.h; y++) {
        uint32_t *row = row_of(canvas->surface, y);
        float middle = (float)y + 0.5F;
        for (int x = part.x; x < flat_from; x++)
            blend_span(row, x, x + 1, color, box_coverage(&shape, (float)x + 0.5F, middle));
        blend_span(row, flat_from, flat_to, color, box_coverage(&shape, shape.center.x, middle));
        for (int x = flat_to; x < right; x++)
            blend_span(row, x, x + 1, color, box_coverage(&shape, (float)x + 0.5F, middle));
    }
}

void canvas_line(const Canvas *canvas, Vec from, Vec to, float width, float blur, Rgba color)
{
    Vec along = {to.x - from.x, to.y - from.y};
    float reach = width / 2 + blur + 1;
    Rect bounds = {fminf(from.x, to.x), fminf(from.y, to.y), fabsf(along.x), fabsf(along.y)};
    SDL_Rect part;
    if (!visible_part(canvas, rect_inset(bounds, -reach, -reach), &part))
        return;
    float inverse = 1 / at_least(along.x * along.x + along.y * along.y, 1e-6F);
    for (int y = part.y; y < part.y + part.h; y++) {
        uint32_t *row = row_of(canvas->surface, y);
        for (int x = part.x; x < part.x + part.w; x++) {
            Vec offset = {(float)x + 0.5F - from.x, (float)y + 0.5F - from.y};
            float share = at_least((offset.x * along.x + offset.y * along.y) * inverse, 0);
            share = share > 1 ? 1 : share;
            Vec gap = {offset.x - along.x * share, offset.y - along.y * share};
            float distance = sqrtf(gap.x * gap.x + gap.y * gap.y);
            if (distance > reach)
                x += (int)(distance - reach); /* nothing nearer than that is covered */
            else
                blend_span(row, x, x + 1, color, coverage_at(distance - width / 2, blur));
        }
    }
}

static bool is_opaque(const uint32_t *pixels, int count)
{
    uint32_t common = pixels[0];
    if (common >> 24 < 255)
        return false;
    for (int i = 1; i < count; i++)
        common &= pixels[i];
    return common >> 24 == 255;
}

void canvas_image(const Canvas *canvas, const SDL_Surface *image, int x, int y, unsigned opacity)
{
    SDL_Rect part;
    if (!SDL_IntersectRect(&(SDL_Rect){x, y, image->w, image->h}, &canvas->clip, &part))
        return;
    for (int line = part.y; line < part.y + part.h; line++) {
        const uint32_t *source = (const uint32_t *)row_of(image, line - y) + (part.x - x);
        uint32_t *target = (uint32_t *)row_of(canvas->surface, line) + part.x;
        if (opacity == 255 && is_opaque(source, part.w)) {
            memcpy(target, source, (size_t)part.w * sizeof *target);
            continue;
        }
        /* With no branch, so that the compiler does several pixels at once. */
        for (int i = 0; i < part.w; i++) {
            uint32_t pixel = scale_pixel(source[i], opacity);
            target[i] = pixel + scale_pixel(target[i] & 0xFFFFFFU, 255 - (pixel >> 24));
        }
    }
}

static uint32_t pixel_at(const SDL_Surface *image, int x, int y)
{
    bool inside = x >= 0 && x < image->w && y >= 0 && y < image->h;
    return inside ? ((const uint32_t *)row_of(image, y))[x] : 0;
}

static uint32_t mix_pixels(uint32_t from, uint32_t to, float share)
{
    uint32_t weight = (uint32_t)(share * 255);
    return scale_pixel(from, 255 - weight) + scale_pixel(to, weight);
}

/* Bilinear, and transparent outside. Neither coordinate is below -2. */
static uint32_t sample(const SDL_Surface *image, float x, float y)
{
    int left = (int)(x + 2) - 2, top = (int)(y + 2) - 2;
    uint32_t a = pixel_at(image, left, top), b = pixel_at(image, left + 1, top);
    uint32_t c = pixel_at(image, left, top + 1), d = pixel_at(image, left + 1, top + 1);
    if (!(a | b | c | d))
        return 0;
    float across = at_least(x - (float)left, 0);
    return mix_pixels(mix_pixels(a, b, across), mix_pixels(c, d, across),
                      at_least(y - (float)top, 0));
}

void canvas_strip(const Canvas *canvas, const SDL_Surface *image, Vec from, Vec to, float share,
                  unsigned opacity)
{
    float length = at_least(vec_distance(from, to), 1);
    Vec along = {(to.x - from.x) / length, (to.y - from.y) / length};
    float middle = (float)image->h / 2, end = (float)image->w * share;
    Rect bounds = {fminf(from.x, to.x), fminf(from.y, to.y), fabsf(to.x - from.x),
                   fabsf(to.y - from.y)};
    SDL_Rect part;
    if (!visible_part(canvas, rect_inset(bounds, -middle - 1, -middle - 1), &part))
        return;
    for (int y = part.y; y < part.y + part.h; y++) {
        uint32_t *row = row_of(canvas->surface, y);
        for (int x = part.x; x < part.x + part.w; x++) {
            Vec offset = {(float)x + 0.5F - from.x, (float)y + 0.5F - from.y};
            float u = offset.x * along.x + offset.y * along.y;
            float v = offset.y * along.x - offset.x * along.y;
            float outside = at_least(at_least(-u, u - end), fabsf(v) - middle - 1);
            if (outside > 0) {
                x += (int)outside; /* nothing nearer than that is covered */
                continue;
            }
            uint32_t pixel = scale_pixel(sample(image, u - 0.5F, v + middle - 0.5F), opacity);
            if (pixel)
                row[x] = pixel + scale_pixel(row[x] & 0xFFFFFFU, 255 - (pixel >> 24));
        }
    }
}

void canvas_mask(const Canvas *canvas, const Mask *mask, Rgba color)
{
    SDL_Rect part;
    if (!SDL_IntersectRect(&(SDL_Rect){mask->x, mask->y, mask->width, mask->height}, &canvas->clip,
                           &part))
        return;
    for (int line = part.y; line < part.y + part.h; line++) {
        const uint8_t *source =
            mask->coverage + (ptrdiff_t)(line - mask->y) * mask->width + (part.x - mask->x);
        uint32_t *target = (uint32_t *)row_of(canvas->surface, line) + part.x;
        for (int i = 0; i < part.w; i++) {
            if (source[i])
                target[i] = blend(target[i], color >> 8, source[i] * (color & 0xFF) / 255);
        }
    }
}

void image_round_corners(SDL_Surface *image, float radius)
{
    Vec half = {(float)image->w / 2, (float)image->h / 2};
    Box shape = {half, half, fminf(radius, fminf(half.x, half.y)), 0, 0};
    int corner = (int)ceilf(shape.radius);
    for (int y = 0; y < image->h; y++) {
        if (y >= corner && y < image->h - corner)
            continue;
        uint32_t *row = row_of(image, y);
        for (int x = 0; x < image->w; x++) {
            float coverage = box_coverage(&shape, (float)x + 0.5F, (float)y + 0.5F);
            row[x] = scale_pixel(row[x], (uint32_t)(coverage * 255));
        }
    }
}

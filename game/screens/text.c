#include "game/screens/text.h"

#include <stdio.h>
#include <string.h>

#define SMALLEST_SHARE 0.8F

enum { LINE_BYTES = 320 };

static const char ELLIPSIS[] = "…";
static const char SEPARATOR[] = " · ";

float text_width(const Frame *frame, const char *text, Font font)
{
    return text[0] ? frame->display.text_width(frame->display.context, text, font) : 0;
}

static float line_height(Font font)
{
    return roundf(font.size * 1.42F);
}

static float prefix_width(const Frame *frame, const char *text, size_t length, Font font)
{
    char prefix[LINE_BYTES];
    snprintf(prefix, sizeof prefix, "%.*s", (int)length, text);
    return text_width(frame, prefix, font);
}

static size_t next_character(const char *text, size_t at)
{
    do
        at++;
    while ((text[at] & 0xC0) == 0x80);
    return at;
}

/* How many bytes fit in the width: at least one character. */
static size_t characters_that_fit(const Frame *frame, const char *text, float width, Font font)
{
    size_t length = next_character(text, 0);
    while (text[length]) {
        size_t longer = next_character(text, length);
        if (longer + sizeof ELLIPSIS > LINE_BYTES ||
            prefix_width(frame, text, longer, font) > width)
            break;
        length = longer;
    }
    return length;
}

static size_t words_that_fit(const Frame *frame, const char *text, float width, Font font)
{
    size_t length = 0;
    while (text[length] && text[length] != '\n') {
        size_t longer = length + 1 + strcspn(text + length + 1, " \n");
        if (longer >= LINE_BYTES || prefix_width(frame, text, longer, font) > width)
            return length ? length : characters_that_fit(frame, text, width, font);
        length = longer;
    }
    return length;
}

static float place_line(Frame *frame, Rect rect, const char *text, Font font, Rgba color,
                        Align align)
{
    float width = text_width(frame, text, font);
    rect.x += (rect.w - width) * (float)align / 2;
    rect.w = width;
    frame_draw(frame, (Draw){DRAW_TEXT, rect, .color = color, .font = font, .text = text});
    return width;
}

float draw_label(Frame *frame, Rect rect, const char *text, Font font, Rgba color, Align align)
{
    float smallest = fminf(font.size, fmaxf(10, font.size * SMALLEST_SHARE));
    while (font.size - 1 >= smallest && text_width(frame, text, font) > rect.w)
        font.size -= 1;
    if (!text[0] || text_width(frame, text, font) <= rect.w)
        return place_line(frame, rect, text, font, color, align);
    float room = rect.w - text_width(frame, ELLIPSIS, font);
    char shortened[LINE_BYTES];
    snprintf(shortened, sizeof shortened, "%.*s%s",
             (int)characters_that_fit(frame, text, room, font), text, ELLIPSIS);
    return place_line(frame, rect, shortened, font, color, align);
}

/* Copies the first line of `text`, and returns the rest. */
static const char *take_line(const Frame *frame, const char *text, float width, Font font,
                             char line[LINE_BYTES])
{
    size_t length = words_that_fit(frame, text, width, font);
    snprintf(line, LINE_BYTES, "%.*s", (int)length, text);
    return text + length + (text[length] == ' ' || text[length] == '\n');
}

float paragraph_height(const Frame *frame, float width, const char *text, Font font)
{
    float height = 0;
    for (char line[LINE_BYTES]; *text; height += line_height(font))
        text = take_line(frame, text, width, font, line);
    return height;
}

float draw_paragraph(Frame *frame, Rect rect, const char *text, Font font, Rgba color, Align align)
{
    float top = rect.y;
    while (*text) {
        char line[LINE_BYTES];
        text = take_line(frame, text, rect.w, font, line);
        place_line(frame, cut_top(&rect, line_height(font), 0), line, font, color, align);
    }
    return rect.y - top;
}

void draw_caption(Frame *frame, Rect rect, const char *text, Font font, Rgba color, Align align)
{
    Font smaller = {12, font.weight};
    if (text_width(frame, text, smaller) <= rect.w || !strchr(text, ' ')) {
        draw_label(frame, rect, text, font, color, align);
        return;
    }
    char first[LINE_BYTES];
    const char *rest = take_line(frame, text, rect.w, smaller, first);
    const char *dot = strstr(text, SEPARATOR);
    if (dot) {
        snprintf(first, sizeof first, "%.*s", (int)(dot - text), text);
        rest = dot + strlen(SEPARATOR);
    }
    rect = rect_inset(rect, 0, rect.h / 2 - 15);
    draw_label(frame, cut_top(&rect, 15, 0), first, smaller, color, align);
    draw_label(frame, rect, rest, smaller, color, align);
}

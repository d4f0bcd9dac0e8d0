#include "game/toolkit/label.h"

#include "game/toolkit/shapes.h"

#include <string.h>

#define SMALLEST_SHARE 0.72F
#define SMALLEST_SIZE 10.0F
#define SPLIT_SIZE 11.0F
#define EASY_SIZE 10.5F

enum { MANY_LINES = 100 };

static const char SEPARATOR[] = " · ";

static TextExtent measure(const Gui *gui, Paragraph paragraph)
{
    const Typesetter *typesetter = &gui->display.typesetter;
    return typesetter->measure(typesetter->context, &paragraph);
}

Rgba tone_color(const Gui *gui, Tone tone)
{
    const Style *style = gui_style(gui, gui->surface);
    if (tone == TONE_ACCENT)
        return gui->styles.accent;
    return tone == TONE_DIM ? style->dim : style->text;
}

float text_width(const Gui *gui, const char *text, Font font)
{
    return text[0] ? measure(gui, (Paragraph){.text = text, font}).width : 0;
}

float paragraph_height(const Gui *gui, float width, const char *text, Font font)
{
    int lines = text[0] ? measure(gui, (Paragraph){text, font, .wrap = fmaxf(1, width)}).lines : 0;
    return (float)lines * font_line_height(font);
}

static bool pieces_fit(const Gui *gui, const char *text, const char *between, Font font,
                       float width)
{
    g_auto(GStrv) pieces = g_strsplit(text, between, -1);
    for (char **piece = pieces; *piece; piece++) {
        if (text_width(gui, *piece, font) > width)
            return false;
    }
    return true;
}

static bool is_whole(const Gui *gui, Paragraph paragraph)
{
    TextExtent extent = measure(gui, paragraph);
    return !extent.ellipsized && !extent.splits_word;
}

static Paragraph fit(Gui *gui, Rect rect, const char *text, Font font)
{
    float smallest = fminf(font.size, fmaxf(SMALLEST_SIZE, font.size * SMALLEST_SHARE));
    const char *dot = strstr(text, SEPARATOR);
    for (;; font.size = fmaxf(smallest, font.size - 1)) {
        if (!strchr(text, '\n') && text_width(gui, text, font) <= rect.w)
            return (Paragraph){.text = text, font};
        int lines = MAX(1, (int)(rect.h / font_line_height(font)));
        Paragraph wrapped = {text, font, fmaxf(1, rect.w), .lines = lines};
        if (lines > 1 && dot) {
            const char *split =
                gui_format(gui, "%.*s\n%s", (int)(dot - text), text, dot + strlen(SEPARATOR));
            if (pieces_fit(gui, split, "\n", font, rect.w))
                wrapped.text = split;
            else if (font.size - 1 >= fmaxf(smallest, SPLIT_SIZE) && !strstr(dot + 1, SEPARATOR))
                continue; /* two halves read better a little smaller than broken elsewhere */
        }
        if (font.size <= smallest || (lines > 1 && is_whole(gui, wrapped)))
            return wrapped;
    }
}

bool words_fit(const Gui *gui, float width, const char *text, Font font)
{
    return is_whole(gui, (Paragraph){text, font, fmaxf(1, width), .lines = MANY_LINES});
}

bool text_shows_whole(Gui *gui, Vec room, const char *text, Font font)
{
    return is_whole(gui, fit(gui, (Rect){0, 0, room.x, room.y}, text, font));
}

bool text_fits(Gui *gui, Vec room, const char *text, Font font)
{
    Paragraph fitted = fit(gui, (Rect){0, 0, room.x, room.y}, text, font);
    return fitted.font.size >= fminf(font.size, EASY_SIZE) && is_whole(gui, fitted);
}

float text_height(Gui *gui, Vec room, const char *text, Font font)
{
    return text_fits(gui, room, text, font)
               ? room.y
               : fmaxf(room.y, paragraph_height(gui, room.x, text, font));
}

static void draw_paragraph(Gui *gui, Rect rect, Paragraph text, Rgba color)
{
    gui_draw(gui, (Draw){DRAW_TEXT, rect, .color = color, .wrap = text.wrap, .lines = text.lines,
                         .align = text.align, .font = text.font, .text = text.text});
}

float draw_text(Gui *gui, Rect rect, const char *text, Font font, Rgba color, Align align)
{
    if (!text[0])
        return 0;
    Paragraph fitted = fit(gui, rect, text, font);
    float width = measure(gui, fitted).width;
    if (fitted.wrap > 0) {
        fitted.align = align;
    } else {
        rect.x += (rect.w - width) * (float)align / 2;
        rect.w = width;
    }
    draw_paragraph(gui, rect, fitted, color);
    return width;
}

float label(Gui *gui, Rect rect, const char *text, Font font, Tone tone, Align align)
{
    if (text[0])
        gui_add(gui, (Node){.role = ROLE_LABEL, .label = text, .rect = rect});
    return draw_text(gui, rect, text, font, tone_color(gui, tone), align);
}

void add_label(Gui *gui, Rect *column, float height, const char *text, Font font, Tone tone,
               Align align)
{
    height = text_height(gui, (Vec){column->w, height}, text, font);
    label(gui, cut_top(column, height, 0), text, font, tone, align);
}

static void add_text(Gui *gui, Rect *column, Role role, Paragraph text, Tone tone, float gap)
{
    if (!text.text[0])
        return;
    text.wrap = fmaxf(1, column->w);
    Rect rect = cut_top(column, paragraph_height(gui, text.wrap, text.text, text.font), gap);
    gui_add(gui, (Node){.role = role, .label = text.text, .rect = rect});
    draw_paragraph(gui, rect, text, tone_color(gui, tone));
}

void add_paragraph(Gui *gui, Rect *column, const char *text, Font font, Tone tone, float gap)
{
    add_text(gui, column, ROLE_LABEL, (Paragraph){.text = text, font}, tone, gap);
}

void add_heading(Gui *gui, Rect *column, const char *text)
{
    cut_top(column, 10, 0);
    add_text(gui, column, ROLE_HEADING, (Paragraph){.text = text, FONT_STRONG}, TONE_DIM, 6);
}

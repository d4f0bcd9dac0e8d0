#include "game/toolkit/text_area.h"

#include "engine/base/i18n.h"
#include "game/toolkit/containers.h"
#include "game/toolkit/label.h"
#include "game/toolkit/shapes.h"
#include "game/toolkit/text_lines.h"

#define MARGIN 9.0F
#define CARET_WIDTH 2.0F

void text_area_init(TextArea *area, long max_characters)
{
    *area = (TextArea){0};
    text_field_init(&area->field, max_characters);
    area->field.lines = text_lines_new(FONT_BODY);
}

/* The part of `row` that the text between two offsets takes; empty if it is on other lines. */
static Rect span(const Gui *gui, const TextLines *lines, int line, Rect row, size_t from, size_t to)
{
    if (from == to || to < text_lines_start(lines, line) || from > text_lines_end(lines, line))
        return (Rect){0};
    float start = text_lines_x(lines, &gui->display.typesetter, line, from);
    float end = text_lines_x(lines, &gui->display.typesetter, line, to);
    return (Rect){row.x + fminf(start, end), row.y, fabsf(end - start), row.h};
}

static void draw_row(Gui *gui, const TextField *field, int line, Rect row, bool focused)
{
    Rgba ink = gui_style(gui, STYLE_FIELD)->text;
    if (field->preedit->len > 0) {
        Rect composed =
            span(gui, field->lines, line, row, field->caret, field->caret + field->preedit->len);
        draw_box(gui, cut_bottom(&composed, 1, 0), 0, ink);
    } else if (focused) {
        draw_box(gui,
                 span(gui, field->lines, line, row, MIN(field->caret, field->anchor),
                      MAX(field->caret, field->anchor)),
                 2, gui->styles.selection);
    }
    g_autofree char *text = text_lines_text(field->lines, line);
    if (text[0])
        gui_draw(gui, (Draw){DRAW_TEXT, row, .color = ink, .font = FONT_BODY, .text = text});
}

static void draw_rows(Gui *gui, const TextField *field, Rect column, size_t caret, bool focused)
{
    float pitch = font_line_height(FONT_BODY);
    for (int line = 0; line < text_lines_count(field->lines); line++) {
        Rect row = {column.x, column.y + pitch * (float)line, column.w, pitch};
        if (rect_overlaps(row, gui->clip))
            draw_row(gui, field, line, row, focused);
        if (focused && line == text_lines_find(field->lines, caret)) {
            float x = text_lines_x(field->lines, &gui->display.typesetter, line, caret);
            gui->caret =
                (Rect){row.x + fminf(x, row.w) - CARET_WIDTH / 2, row.y, CARET_WIDTH, pitch};
            draw_box(gui, gui->caret, 0, gui->styles.accent);
        }
    }
}

void text_area(Gui *gui, Rect rect, Node node, TextArea *area, const char *placeholder)
{
    TextField *field = &area->field;
    bool focused = gui_has_focus(gui, node.id);
    if (!focused) {
        g_string_truncate(field->preedit, 0);
        field->too_long = false;
    }
    draw_surface(gui, rect, STYLE_PANEL);
    if (focused)
        draw_outline(gui, rect, gui->styles.radius, 2, gui->styles.accent);
    Rect inside = rect_inset(rect, TEXT_FIELD_PADDING, MARGIN);
    const char *text = field->text->str;
    text_lines_update(field->lines, &gui->display.typesetter,
                      gui_format(gui, "%.*s%s%s", (int)field->caret, text, field->preedit->str,
                                 text + field->caret),
                      inside.w);
    float pitch = font_line_height(FONT_BODY);
    float height = pitch * (float)text_lines_count(field->lines);
    size_t caret = field->caret + (field->preedit->len > 0 ? field->preedit_caret : 0);
    if (focused && caret != area->shown_caret) {
        float top = pitch * (float)text_lines_find(field->lines, caret);
        area->scroll.offset = clampf(area->scroll.offset, top + pitch - inside.h, top);
    }
    area->shown_caret = caret;

    Rect column = scroll_begin(gui, gui_format(gui, "%s.scroll", node.id), &area->scroll, inside);
    field->scroll = inside.y - column.y - MARGIN;
    if (field->lines->text->len == 0)
        draw_text(gui, (Rect){column.x, column.y, column.w, pitch}, placeholder, FONT_BODY,
                  gui_style(gui, STYLE_FIELD)->dim, ALIGN_LEFT);
    draw_rows(gui, field, column, caret, focused);
    scroll_end(gui, column.y + height);
    node.role = ROLE_TEXT_FIELD;
    node.value = text;
    node.rect = rect;
    node.field = field;
    node.scroll = &area->scroll;
    gui_add(gui, node);
    text_field_warn(gui, rect, field);
}

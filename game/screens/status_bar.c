#include "game/screens/status_bar.h"

#include "engine/rules/notation.h"

#include <stdlib.h>

#define ROOMY 420.0F
#define SLIM 160.0F
#define LINE_HEIGHT 28.0F

void draw_status(Frame *frame, Rect rect, Stone color, const char *title, const char *detail)
{
    draw_status_with_remark(frame, rect, color, title, detail, NULL);
}

void draw_status_with_remark(Frame *frame, Rect rect, Stone color, const char *title,
                             const char *detail, const char *remark)
{
    Gui *gui = frame->gui;
    const Style *style = gui_style(gui, side_style(color));
    const char *spoken = remark ? gui_format(gui, "%s, %s", detail, remark) : detail;
    gui_add(gui, (Node){"status", ROLE_STATUS, title, spoken, .rect = rect});
    draw_surface(gui, rect, side_style(color));
    bool roomy = rect.w > ROOMY;
    rect = rect_inset(rect, roomy ? 16 : 12, 4);
    float stone = roomy ? 26 : 22;
    if (color != STONE_NONE && rect.w > SLIM)
        draw_stone_icon(frame, rect_center(cut_left(&rect, stone, roomy ? 12 : 8)), stone, color);
    Rect words = rect;
    words.w -= fminf(text_width(gui, detail, FONT_BODY) + GAP, rect.w * 0.36F);
    Font font = roomy ? FONT_TITLE : FONT_HEADING;
    Vec beside = {rect.w - fminf(words.w, text_width(gui, title, font)) - GAP, rect.h};
    if (detail[0] && (!text_fits(gui, (Vec){words.w, words.h}, title, font) ||
                      !text_fits(gui, beside, detail, FONT_BODY))) {
        bool wraps =
            text_width(gui, detail, (Font){11, WEIGHT_REGULAR}) > rect.w && rect.h > CONTROL_HEIGHT;
        Rect below = cut_bottom(&rect, wraps ? LINE_HEIGHT : 16, 0);
        draw_text(gui, rect, title, FONT_STRONG, style->text, ALIGN_LEFT);
        draw_text(gui, below, detail, FONT_SMALL, style->dim, ALIGN_LEFT);
        return;
    }
    if (!text_fits(gui, (Vec){words.w, words.h}, title, font))
        font = FONT_STRONG;
    cut_left(&rect, draw_text(gui, words, title, font, style->text, ALIGN_LEFT), GAP);
    draw_text(gui, rect, detail, FONT_BODY, style->dim, ALIGN_RIGHT);
}

void draw_strip(Frame *frame, Rect rect, Strip strip)
{
    Gui *gui = frame->gui;
    Rgba ink = gui_style(gui, strip.style)->text;
    bool roomy = rect.w > ROOMY;
    gui_add(gui, (Node){"note", ROLE_STATUS, strip.title, strip.detail, .rect = rect});
    draw_surface(gui, rect, strip.style);
    rect = rect_inset(rect, roomy ? 14 : 8, 0);
    Font font = roomy ? FONT_STRONG : FONT_CAPTION;
    float spare = rect.w - text_width(gui, strip.title, font) - GAP -
                  text_width(gui, strip.detail, (Font){font.size, WEIGHT_REGULAR});
    if (spare > 28)
        draw_icon(gui, rect_center(cut_left(&rect, 20, GAP)), strip.icon, ink);
    if (spare <= 0) { /* as one text, which can break anywhere */
        const char *both =
            strip.detail[0] ? gui_format(gui, "%s · %s", strip.title, strip.detail) : strip.title;
        draw_text(gui, rect, both, (Font){12, WEIGHT_REGULAR}, ink, ALIGN_LEFT);
        return;
    }
    cut_left(&rect, draw_text(gui, rect, strip.title, font, ink, ALIGN_LEFT), GAP);
    draw_text(gui, rect, strip.detail, (Font){roomy ? 13.F : 12.F, WEIGHT_REGULAR}, ink,
              ALIGN_LEFT);
}

static int reading_order(const void *a, const void *b)
{
    const Point *first = a;
    const Point *second = b;
    return first->x != second->x ? first->x - second->x : second->y - first->y;
}

void draw_note(Frame *frame, Rect rect, const Note *note, int board_size)
{
    static const char *const titles[][2] = {
        [SHAPE_OPEN_THREE] = {N_("Black: open three"), N_("White: open three")},
        [SHAPE_FOUR] = {N_("Black: four"), N_("White: four")},
        [SHAPE_OPEN_FOUR] = {N_("Black: open four"), N_("White: open four")},
        [SHAPE_DOUBLE_THREAT] = {N_("Black: double threat"), N_("White: double threat")}};
    if (note->shape == SHAPE_NONE)
        return;
    Note sorted = *note;
    qsort(sorted.cells, (size_t)sorted.cell_count, sizeof(Point), reading_order);
    g_autoptr(GString) cells = g_string_new("");
    for (int i = 0; i < sorted.cell_count; i++)
        g_string_append_printf(cells, "%s%s", i ? " " : "",
                               point_name(sorted.cells[i], board_size).text);
    const char *title = _(titles[note->shape][note->color == STONE_WHITE]);
    draw_strip(frame, rect, (Strip){STYLE_THREAT, ICON_THREAT, title, cells->str});
}

const Node *add_line_button(Gui *gui, Rect rect, const char *id, const char *name)
{
    Rect reach = {rect.x, rect_bottom(rect) - CONTROL_HEIGHT, rect.w, CONTROL_HEIGHT};
    return gui_add(gui, (Node){id, ROLE_BUTTON, name, .rect = reach});
}

void add_note_badge(Frame *frame, Rect *line, const Note *note)
{
    static const char *const names[] = {[SHAPE_OPEN_THREE] = N_("Open three"),
                                        [SHAPE_FOUR] = N_("Four"),
                                        [SHAPE_OPEN_FOUR] = N_("Open four"),
                                        [SHAPE_DOUBLE_THREAT] = N_("Double threat")};
    Gui *gui = frame->gui;
    const char *name = _(names[note->shape]);
    float width = fminf(line->w, text_width(gui, name, FONT_CAPTION) + 44);
    Rect rect =
        line->h >= 2 * LINE_HEIGHT ? cut_top(line, LINE_HEIGHT, 0) : cut_left(line, width, GAP);
    rect.w = width;
    const Node *node = add_line_button(gui, rect, "badge", name);
    draw_face(gui, rect, STYLE_THREAT, node->state);
    draw_stone_icon(frame, rect_center(cut_left(&rect, 32, 0)), 12, note->color);
    draw_text(gui, rect, name, FONT_CAPTION, gui_style(gui, STYLE_THREAT)->text, ALIGN_LEFT);
    if (gui_take_fired(gui, node))
        frame->action = ACT(ACTION_SHOW_NOTE);
}

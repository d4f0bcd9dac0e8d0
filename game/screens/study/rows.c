#include "game/screens/study/rows.h"

#include "engine/base/text.h"

#define PITCH 46.0F

/* One more at each end, so that Tab can reach it and scroll to it. */
Rows rows_take(const Gui *gui, Rect *column, int count)
{
    Rect rect = cut_top(column, PITCH * (float)count, count > 0 ? GAP : 0);
    float first = floorf((gui->clip.y - rect.y) / PITCH) - 1;
    float end = ceilf((rect_bottom(gui->clip) - rect.y) / PITCH) + 1;
    return (Rows){rect, (int)clampf(first, 0, (float)count), (int)clampf(end, 0, (float)count)};
}

bool draw_row(Gui *gui, const Rows *rows, int index, Row row)
{
    char title[256];
    char detail[512];
    text_copy_clean(title, sizeof title, row.title);
    text_copy_clean(detail, sizeof detail, row.detail ? row.detail : "");
    Rect rect = {rows->rect.x, rows->rect.y + PITCH * (float)index, rows->rect.w, PITCH};
    unsigned state = (row.chosen ? STATE_CHECKED : 0U) | (row.disabled ? STATE_DISABLED : 0U);
    const Node *node = gui_add(gui, (Node){row.id, row.chosen ? ROLE_RADIO : ROLE_BUTTON, title,
                                           detail, state, .rect = rect});
    draw_face(gui, rect_inset(rect, -3, -2), row.chosen ? STYLE_SELECTED : STYLE_QUIET,
              node->state);
    const Style *style = gui_style(gui, row.disabled ? STYLE_DISABLED : STYLE_POPUP);
    Rect words = rect_inset(rect, 10, 4);
    if (row.leads_on)
        draw_icon(gui, rect_center(cut_right(&words, 16, GAP)), ICON_NEXT, style->dim);
    if (detail[0])
        draw_text(gui, cut_bottom(&words, 18, 0), detail, FONT_SMALL, style->dim, ALIGN_LEFT);
    draw_text(gui, words, title, row.leads_on || detail[0] ? FONT_STRONG : FONT_BODY, style->text,
              ALIGN_LEFT);
    return gui_take_fired(gui, node);
}

#include "game/screens/sheet.h"

#include "game/screens/layout.h"
#include "game/toolkit/containers.h"

void sheet_begin(Gui *gui, Sheet *sheet)
{
    Display *display = &gui->display;
    display->sheet_top = display->sheet_height = 0;
    if (!layout_needs_sheet(*display))
        return;
    Rect window = rect_inset(gui_window(gui), SCROLL_BLEED, 0);
    display->sheet_top = scroll_begin(gui, "sheet", &sheet->scroll, window).y;
    display->sheet_height = display->height + sheet->growth;
}

void sheet_end(Gui *gui, Sheet *sheet)
{
    if (!layout_needs_sheet(gui->display))
        return;
    float bottom = rect_bottom(gui_sheet(gui));
    float growth = 0;
    for (int i = gui->tree.parent + 1; i < tree_count(&gui->tree); i++) {
        const Node *node = tree_node(&gui->tree, i);
        if (node->parent != gui->tree.parent || node->role == ROLE_DIALOG)
            continue;
        bottom = fmaxf(bottom, rect_bottom(node->rect) + GAP);
        if (node->scroll && (g_str_equal(node->id, "page") || g_str_equal(node->id, "panel"))) {
            float excess = node->scroll->excess;
            growth = fmaxf(0, sheet->growth + (fabsf(excess) > 1 ? excess : 0));
        }
    }
    bool settled = growth == sheet->growth;
    gui->unsettled |= !settled;
    scroll_end(gui, bottom + fmaxf(0, growth - sheet->growth));
    sheet->growth = growth;
}

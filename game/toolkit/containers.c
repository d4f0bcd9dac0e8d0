#include "game/toolkit/containers.h"

#include "engine/base/i18n.h"
#include "game/toolkit/label.h"
#include "game/toolkit/shapes.h"

#define POPUP_PADDING 18.0F
#define POPUP_MARGIN 10.0F

Panel panel_begin(Gui *gui, Rect column, Node node, StyleRole style, float padding)
{
    Panel panel = {rect_inset(column, padding + 2, padding), .padding = padding, .style = style,
                   .outer_surface = gui->surface, .first_draw = gui->list.count};
    node.rect = column;
    gui_open(gui, node);
    gui->surface = node.state & STATE_DISABLED ? STYLE_DISABLED : style;
    return panel;
}

bool panel_end(Gui *gui, Panel *panel, float trailing, Rect *column, float gap)
{
    Node *node = gui_close(gui);
    float height = panel->inside.y - trailing + panel->padding - node->rect.y;
    node->rect.h = fmaxf(height, panel->min_height);
    int face = gui->list.count;
    if (node->role >= ROLE_BUTTON)
        draw_face(gui, node->rect, panel->style, node->state);
    else
        draw_surface(gui, node->rect, panel->style);
    draw_list_send_back(&gui->list, face, panel->first_draw);
    gui->surface = panel->outer_surface;
    cut_top(column, node->rect.h, gap);
    return gui_take_fired(gui, node);
}

Rect scroll_begin(Gui *gui, const char *id, Scroll *scroll, Rect rect)
{
    Rect reach = rect_inset(rect, -SCROLL_BLEED, 0);
    gui_open(gui, (Node){id, ROLE_SCROLL, .rect = reach, .scroll = scroll});
    gui->clip = rect_intersect(gui->clip, rect_inset(reach, 0, -3));
    rect.y -= gui_snap(gui, scroll->offset);
    return rect;
}

void scroll_end(Gui *gui, float bottom)
{
    const Node *node = gui_close(gui);
    Scroll *scroll = node->scroll;
    Rect rect = node->rect;
    float excess = bottom + gui_snap(gui, scroll->offset) - rect_bottom(rect);
    scroll->excess = excess;
    scroll->limit = excess > 1 ? excess : 0;
    float offset = clampf(scroll->offset, 0, scroll->limit);
    gui->unsettled |= fabsf(offset - scroll->offset) > 0.01F;
    scroll->offset = offset;
    if (scroll->limit > 0) {
        float height = fmaxf(24, rect.h * rect.h / (rect.h + scroll->limit));
        float top = (rect.h - height) * offset / scroll->limit;
        draw_box(gui, (Rect){rect_right(rect) - 6, rect.y + top, 4, height}, 2,
                 rgba_fade(tone_color(gui, TONE_DIM), 0.6F));
    }
    gui->clip = node->clip;
}

Rect popup_begin(Gui *gui, Popup *popup, const char *title, float width)
{
    Rect window = gui_window(gui);
    bool narrow = window.w < NARROW_WINDOW;
    float margin = narrow ? POPUP_MARGIN / 2 : POPUP_MARGIN;
    float padding = narrow ? SCROLL_BLEED : POPUP_PADDING;
    Rect rect = rect_around(rect_center(window), fminf(width, window.w - 2 * margin),
                            fminf(popup->height + 2 * padding, window.h - 2 * margin));
    gui_open(gui, (Node){"popup", ROLE_DIALOG, title, .rect = rect});
    gui->default_focus = NULL;
    gui->caret = (Rect){0};
    gui_add(gui, (Node){"popup.outside", ROLE_BUTTON, _("Close"), .state = STATE_SKIPS_TAB,
                        .rect = window});
    draw_box(gui, window, 0, gui->styles.scrim);
    draw_shadow(gui, rect);
    draw_surface(gui, rect, STYLE_POPUP);
    gui->surface = STYLE_POPUP;
    Rect column =
        scroll_begin(gui, "popup.scroll", &popup->scroll, rect_inset(rect, padding, padding));
    add_paragraph(gui, &column, title, narrow ? FONT_HEADING : FONT_TITLE, TONE_PLAIN, GAP);
    return column;
}

bool popup_end(Gui *gui, Popup *popup, float bottom)
{
    float top = tree_node(&gui->tree, gui->tree.parent)->rect.y;
    float height = bottom + gui_snap(gui, popup->scroll.offset) - top;
    gui->unsettled |= fabsf(height - popup->height) > 0.5F;
    popup->height = height;
    scroll_end(gui, bottom);
    Rect rect = gui_close(gui)->rect;
    gui->surface = STYLE_WINDOW;
    return gui_take_fired(gui, tree_find(&gui->tree, "popup.outside")) &&
           !rect_contains(rect, gui->last_click.at);
}

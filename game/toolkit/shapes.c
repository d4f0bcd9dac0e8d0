#include "game/toolkit/shapes.h"

void gui_draw(Gui *gui, Draw draw)
{
    draw.clip = gui->clip;
    draw.color = rgba_fade(draw.color, gui->opacity);
    draw_list_add(&gui->list, draw);
}

void draw_box(Gui *gui, Rect rect, float radius, Rgba color)
{
    draw_outline(gui, rect, radius, 0, color);
}

void draw_outline(Gui *gui, Rect rect, float radius, float width, Rgba color)
{
    gui_draw(gui, (Draw){DRAW_BOX, rect, .color = color, .radius = radius, .stroke = width});
}

void draw_disc(Gui *gui, Vec center, float diameter, Rgba color)
{
    draw_ring(gui, center, diameter, 0, color);
}

void draw_ring(Gui *gui, Vec center, float diameter, float width, Rgba color)
{
    draw_outline(gui, rect_around(center, diameter, diameter), diameter, width, color);
}

void draw_line(Gui *gui, Vec from, Vec to, float width, Rgba color)
{
    Rect rect = {from.x, from.y, to.x - from.x, to.y - from.y};
    gui_draw(gui, (Draw){DRAW_LINE, rect, .color = color, .stroke = width});
}

void draw_shadow(Gui *gui, Rect rect)
{
    rect.y += 4;
    gui_draw(gui, (Draw){DRAW_BOX, rect, .color = gui->styles.shadow,
                         .radius = gui->styles.radius + 4, .blur = 10});
}

void draw_sprite(Gui *gui, const AssetSet *set, int variant, Rect rect, float radius, float opacity)
{
    if (set->count > 0)
        gui_draw(gui, (Draw){DRAW_SPRITE, rect, .color = rgba_fade(0xFFFFFFFF, opacity),
                             .radius = radius, .sprite = &set->variants[variant % set->count]});
}

void draw_icon(Gui *gui, Vec center, Icon icon, Rgba color)
{
    /* Strokes run from x, y to x, y. One of no length is a dot. */
    static const struct {
        int count;
        signed char strokes[7][4];
        float ring;
    } icons[] = {
        [ICON_FIRST] = {3, {{5, -6, -1, 0}, {-1, 0, 5, 6}, {-6, -6, -6, 6}}, 0},
        [ICON_PREVIOUS] = {2, {{3, -6, -3, 0}, {-3, 0, 3, 6}}, 0},
        [ICON_NEXT] = {2, {{-3, -6, 3, 0}, {3, 0, -3, 6}}, 0},
        [ICON_LAST] = {3, {{-5, -6, 1, 0}, {1, 0, -5, 6}, {6, -6, 6, 6}}, 0},
        [ICON_UP] = {2, {{-6, 3, 0, -3}, {0, -3, 6, 3}}, 0},
        [ICON_CLOSE] = {2, {{-5, -5, 5, 5}, {-5, 5, 5, -5}}, 0},
        [ICON_CHECK] = {2, {{-5, 0, -2, 4}, {-2, 4, 5, -4}}, 0},
        [ICON_MINUS] = {1, {{-6, 0, 6, 0}}, 0},
        [ICON_PLUS] = {2, {{-6, 0, 6, 0}, {0, -6, 0, 6}}, 0},
        [ICON_MORE] = {3, {{-7, 0, -7, 0}, {0, 0, 0, 0}, {7, 0, 7, 0}}, 0},
        [ICON_PAUSE] = {2, {{-3, -5, -3, 5}, {3, -5, 3, 5}}, 0},
        [ICON_PLAY] = {3, {{-3, -6, -3, 6}, {-3, 6, 6, 0}, {6, 0, -3, -6}}, 0},
        [ICON_INFO] = {2, {{0, -4, 0, -4}, {0, 0, 0, 4}}, 18},
        [ICON_WARNING] =
            {5, {{0, -9, 10, 8}, {10, 8, -10, 8}, {-10, 8, 0, -9}, {0, -3, 0, 1}, {0, 4, 0, 4}}, 0},
        [ICON_THREAT] = {1, {{0, 0, 0, 0}}, 15},
        [ICON_UNDO] = {7,
                       {{-3, -7, -7, -3},
                        {-7, -3, -3, 1},
                        {-7, -3, 4, -3},
                        {4, -3, 7, 0},
                        {7, 0, 7, 3},
                        {7, 3, 4, 6},
                        {4, 6, -1, 6}},
                       0},
        [ICON_REDO] = {7,
                       {{3, -7, 7, -3},
                        {7, -3, 3, 1},
                        {7, -3, -4, -3},
                        {-4, -3, -7, 0},
                        {-7, 0, -7, 3},
                        {-7, 3, -4, 6},
                        {-4, 6, 1, 6}},
                       0},
    };
    center = (Vec){gui_snap(gui, center.x), gui_snap(gui, center.y)};
    for (int i = 0; i < icons[icon].count; i++) {
        const signed char *at = icons[icon].strokes[i];
        Vec from = {center.x + (float)at[0], center.y + (float)at[1]};
        if (at[0] == at[2] && at[1] == at[3])
            draw_disc(gui, from, icon == ICON_INFO || icon == ICON_WARNING ? 2.6F : 4, color);
        else
            draw_line(gui, from, (Vec){center.x + (float)at[2], center.y + (float)at[3]}, 2, color);
    }
    if (icons[icon].ring > 0)
        draw_ring(gui, center, icons[icon].ring, 1.7F, color);
}

static void draw_style(Gui *gui, Rect rect, float radius, const Style *style)
{
    draw_box(gui, rect, radius, style->fill);
    if (style->border_width > 0)
        draw_outline(gui, rect, radius, style->border_width, style->border);
}

void draw_surface(Gui *gui, Rect rect, StyleRole role)
{
    draw_style(gui, rect, fminf(gui->styles.radius, rect.h / 3), gui_style(gui, role));
}

StyleRole draw_face(Gui *gui, Rect rect, StyleRole role, unsigned state)
{
    bool inlaid = role == STYLE_QUIET || role == STYLE_SELECTED || role == STYLE_LINK;
    if (inlaid)
        rect = rect_inset(rect, 3, rect.h < CONTROL_HEIGHT ? 1 : 3);
    float radius = clampf(gui->styles.radius - (inlaid ? 3.0F : 0), 0, rect.h / 3);
    if (state & STATE_DISABLED) {
        if (role != STYLE_QUIET && role != STYLE_LINK)
            draw_style(gui, rect, radius, gui_style(gui, STYLE_DISABLED));
        return STYLE_DISABLED;
    }
    const Style *style = gui_style(gui, role);
    draw_style(gui, rect, radius, style);
    if (state & (STATE_PRESSED | STATE_HOVERED))
        draw_box(gui, rect, radius, rgba_fade(style->text, state & STATE_PRESSED ? 0.18F : 0.09F));
    if (state & STATE_FOCUSED && gui->focus_visible)
        draw_outline(gui, rect_inset(rect, -3, -3), radius + 3, 2,
                     gui_style(gui, STYLE_WINDOW)->text);
    return role;
}

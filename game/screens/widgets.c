#include "game/screens/widgets.h"

#define LABEL_PADDING 4.0F
#define KNOB 20.0F
/* Room around a scrolling column for focus rings and the scroll bar. */
#define SCROLL_BLEED 8.0F

enum { ROW_MAX = 8 };

void draw_panel(Frame *frame, Rect rect)
{
    draw_box(frame, rect, frame_radius(frame), frame_ink(frame, INK_PANEL));
    draw_outline(frame, rect, frame_radius(frame), 1, frame_ink(frame, INK_OUTLINE));
}

void draw_icon(Frame *frame, Vec center, Icon icon, Rgba color)
{
    /* Up to three strokes, each from x, y to x, y. */
    static const signed char strokes[][3][4] = {
        [ICON_FIRST] = {{5, -6, -1, 0}, {-1, 0, 5, 6}, {-6, -6, -6, 6}},
        [ICON_PREVIOUS] = {{3, -6, -3, 0}, {-3, 0, 3, 6}},
        [ICON_NEXT] = {{-3, -6, 3, 0}, {3, 0, -3, 6}},
        [ICON_LAST] = {{-5, -6, 1, 0}, {1, 0, -5, 6}, {6, -6, 6, 6}},
        [ICON_CLOSE] = {{-5, -5, 5, 5}, {-5, 5, 5, -5}},
        [ICON_CHECK] = {{-5, 0, -2, 4}, {-2, 4, 5, -4}},
        [ICON_MINUS] = {{-6, 0, 6, 0}},
        [ICON_PLUS] = {{-6, 0, 6, 0}, {0, -6, 0, 6}},
    };
    center = (Vec){frame_snap(frame, center.x), frame_snap(frame, center.y)};
    for (int i = 0; i < 3; i++) {
        const signed char *at = strokes[icon][i];
        if (at[0] != at[2] || at[1] != at[3])
            draw_line(frame, (Vec){center.x + (float)at[0], center.y + (float)at[1]},
                      (Vec){center.x + (float)at[2], center.y + (float)at[3]}, 2, color);
    }
}

void draw_stone_icon(Frame *frame, Vec center, float side, Stone color)
{
    Asset asset = color == STONE_BLACK ? ASSET_BLACK : ASSET_WHITE;
    center = (Vec){frame_snap(frame, center.x), frame_snap(frame, center.y)};
    /* On a piece of the board, a stone shows whatever colour is behind it. */
    float tile = 2 * frame_snap(frame, side / 2 + 2);
    draw_box(frame, rect_around(center, tile, tile), tile / 4, frame_ink(frame, INK_BOARD));
    side = tile - 2 * frame_snap(frame, fmaxf(2, tile * 0.11F));
    draw_sprite(frame, &frame->look->assets[asset], 0, rect_around(center, side, side), 0, 1);
}

void draw_focus(Frame *frame, Rect rect, Action action)
{
    if (frame->view->focus_visible && action_equal(frame->view->focus, action))
        draw_outline(frame, rect_inset(rect, -3, -3), frame_radius(frame) + 2, 2,
                     frame_ink(frame, INK_TEXT));
}

Rgba button_face(Frame *frame, Rect rect, Button button)
{
    const View *view = frame->view;
    Rgba text = frame_ink(frame, button.style == STYLE_QUIET ? INK_TEXT_DIM : INK_TEXT);
    Rgba face = frame_ink(frame, button.style == STYLE_QUIET ? INK_PANEL : INK_BUTTON);
    Rgba outline = button.style == STYLE_QUIET ? 0 : frame_ink(frame, INK_OUTLINE);
    if (button.disabled) {
        face = frame_ink(frame, INK_PANEL);
        text = rgba_mix(face, text, 0.4F);
        outline = rgba_fade(outline, 0.35F);
    } else if (button.style == STYLE_PRIMARY) {
        face = frame_ink(frame, INK_ACCENT);
        text = frame_ink(frame, INK_ON_ACCENT);
    } else if (button.style == STYLE_SELECTED) {
        face = rgba_mix(face, text, 0.1F);
    }
    if (!button.disabled) {
        if (view->press.kind == PRESS_CONTROL && action_equal(view->press.control, button.action))
            face = rgba_mix(face, text, 0.18F);
        else if (action_equal(view->hover, button.action))
            face = rgba_mix(face, text, 0.09F);
        frame_add_control(frame, CONTROL_BUTTON, rect, button.action);
    }
    bool is_segment = button.style == STYLE_QUIET || button.style == STYLE_SELECTED;
    Rect shape = is_segment ? rect_inset(rect, 3, 3) : rect;
    float radius = fmaxf(0, frame_radius(frame) - (is_segment ? 3.0F : 1.0F));
    draw_box(frame, shape, radius, face);
    draw_outline(frame, shape, radius, 1, outline);
    if (!button.disabled)
        draw_focus(frame, shape, button.action);
    return text;
}

void button(Frame *frame, Rect rect, Button spec)
{
    Rgba color = button_face(frame, rect, spec);
    if (spec.icon != ICON_NONE) {
        draw_icon(frame, rect_center(rect), spec.icon, color);
        return;
    }
    Font font = spec.style == STYLE_QUIET ? FONT_BODY : FONT_STRONG;
    draw_caption(frame, rect_inset(rect, LABEL_PADDING, 0), spec.label, font, color, ALIGN_CENTER);
}

static void lay_out_row(Frame *frame, Rect rect, const Button *buttons, int count, float gap)
{
    float wanted[ROW_MAX];
    float total = 0;
    float widest = 0;
    for (int i = 0; i < count; i++) {
        float label = buttons[i].label ? text_width(frame, buttons[i].label, FONT_STRONG) : 0;
        wanted[i] = clampf(label + 4 * LABEL_PADDING, 64, 290);
        total += wanted[i];
        widest = fmaxf(widest, wanted[i]);
    }
    float room = rect.w - gap * (float)(count - 1);
    bool equal = (widest + gap * 2) * (float)count <= room;
    /* Spare room is shared equally. A lack of it falls on the long labels, which can wrap. */
    float base = CONTROL_HEIGHT + 16;
    float share = (room - base * (float)count) / (total - base * (float)count);
    for (int i = 0; i < count; i++) {
        float width = total <= room ? wanted[i] + (room - total) / (float)count
                                    : base + (wanted[i] - base) * share;
        if (equal)
            width = room / (float)count;
        button(frame, cut_left(&rect, width, gap), buttons[i]);
    }
}

void button_row(Frame *frame, Rect rect, const Button *buttons, int count)
{
    lay_out_row(frame, rect, buttons, count, GAP);
}

void segmented(Frame *frame, Rect rect, const Button *choices, int count)
{
    Button segments[ROW_MAX];
    for (int i = 0; i < count; i++) {
        segments[i] = choices[i];
        if (segments[i].style != STYLE_SELECTED)
            segments[i].style = STYLE_QUIET;
    }
    draw_panel(frame, rect);
    lay_out_row(frame, rect, segments, count, 0);
}

void slider(Frame *frame, Rect rect, Action action, int value, int max, int step)
{
    Control *control = frame_add_control(frame, CONTROL_SLIDER, rect, action);
    control->value = value;
    control->max = max;
    control->step = step;
    control->inset = KNOB / 2 + 2;
    Rect track = rect_inset(rect, control->inset, rect.h / 2 - 3);
    float filled = max > 0 ? track.w * (float)value / (float)max : 0;
    draw_box(frame, track, 3, rgba_fade(frame_ink(frame, INK_TEXT_DIM), 0.35F));
    draw_box(frame, (Rect){track.x, track.y, filled, track.h}, 3, frame_ink(frame, INK_ACCENT));
    draw_disc(frame, (Vec){track.x + filled, rect_center(rect).y}, KNOB,
              frame_ink(frame, INK_TEXT));
    draw_focus(frame, rect_inset(rect, 2, 4), action);
}

Rect add_row(Rect *column)
{
    return cut_top(column, CONTROL_HEIGHT, GAP);
}

void add_heading(Frame *frame, Rect *column, const char *text)
{
    cut_top(column, 10, 0);
    draw_label(frame, cut_top(column, 20, 4), text, FONT_CAPTION, frame_ink(frame, INK_TEXT_DIM),
               ALIGN_LEFT);
}

void add_paragraph(Frame *frame, Rect *column, const char *text, Font font, Ink ink)
{
    if (text[0])
        cut_top(column,
                draw_paragraph(frame, *column, text, font, frame_ink(frame, ink), ALIGN_LEFT), GAP);
}

void add_switch(Frame *frame, Rect *column, const char *label, Action action, bool on)
{
    Rect row = add_row(column);
    draw_panel(frame, row);
    button_face(frame, row, (Button){.action = action, .style = STYLE_QUIET});
    row = rect_inset(row, 14, 10);
    Rect track = cut_right(&row, 44, GAP);
    draw_label(frame, cut_right(&row, 28, GAP), tr(on ? S_ON : S_OFF), FONT_SMALL,
               frame_ink(frame, INK_TEXT_DIM), ALIGN_RIGHT);
    draw_caption(frame, row, label, FONT_BODY, frame_ink(frame, INK_TEXT), ALIGN_LEFT);
    draw_box(frame, track, track.h / 2,
             on ? frame_ink(frame, INK_ACCENT) : rgba_fade(frame_ink(frame, INK_TEXT_DIM), 0.35F));
    Vec knob = {on ? rect_right(track) - track.h / 2 : track.x + track.h / 2, rect_center(track).y};
    draw_disc(frame, knob, track.h - 6, frame_ink(frame, on ? INK_ON_ACCENT : INK_TEXT));
}

void add_stepper(Frame *frame, Rect *column, const char *label, const char *value, Action action)
{
    Rect row = add_row(column);
    draw_panel(frame, row);
    Rect steps = cut_right(&row, fminf(row.w * 0.5F, 220), GAP);
    Button step = {.action = action, .style = STYLE_SELECTED, .icon = ICON_MINUS};
    step.action.value = -1;
    button(frame, cut_left(&steps, CONTROL_HEIGHT, 2), step);
    step.action.value = 1;
    step.icon = ICON_PLUS;
    button(frame, cut_right(&steps, CONTROL_HEIGHT, 2), step);
    draw_caption(frame, steps, value, FONT_STRONG, frame_ink(frame, INK_TEXT), ALIGN_CENTER);
    cut_left(&row, 14, 0);
    draw_caption(frame, row, label, FONT_BODY, frame_ink(frame, INK_TEXT), ALIGN_LEFT);
}

Rect scroll_begin(Frame *frame, Scroll scroll, Rect rect)
{
    frame->scroll = scroll;
    frame->regions[scroll].rect = rect;
    frame->clip = rect_inset(rect, -SCROLL_BLEED, -3);
    rect.y -= frame_snap(frame, frame->view->scroll[scroll]);
    return rect;
}

void scroll_end(Frame *frame, Rect column)
{
    ScrollRegion *region = &frame->regions[frame->scroll];
    Rect rect = region->rect;
    float offset = frame_snap(frame, frame->view->scroll[frame->scroll]);
    region->content_height = column.y + offset - rect.y - GAP;
    if (region->content_height > rect.h + 1) {
        float height = fmaxf(24, rect.h * rect.h / region->content_height);
        float top = (rect.h - height) * offset / (region->content_height - rect.h);
        draw_box(frame, (Rect){rect_right(rect) + 3, rect.y + top, 4, height}, 2,
                 rgba_fade(frame_ink(frame, INK_TEXT_DIM), 0.7F));
    }
    frame->scroll = SCROLL_NONE;
    frame->clip = frame_window(frame);
}

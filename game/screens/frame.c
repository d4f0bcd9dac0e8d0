#include "game/screens/frame.h"

#include <string.h>

void frame_begin(Frame *frame, const App *app, const View *view, Display display)
{
    frame->app = app;
    frame->view = view;
    frame->look = &app->look;
    frame->display = display;
    frame->clip = frame_window(frame);
    frame->opacity = 1;
    frame->scroll = SCROLL_NONE;
    frame->board = (BoardGeometry){0};
    frame->card = (Rect){0};
    frame->followed = ACT(ACTION_NONE);
    frame->redraw_at = NEVER;
    draw_list_clear(&frame->list);
    frame_block_controls(frame);
}

Rect frame_window(const Frame *frame)
{
    return (Rect){0, 0, frame->display.width, frame->display.height};
}

float frame_snap(const Frame *frame, float points)
{
    return roundf(points * frame->display.scale) / frame->display.scale;
}

Rgba frame_ink(const Frame *frame, Ink ink)
{
    return frame->look->inks[ink];
}

float frame_radius(const Frame *frame)
{
    return frame->look->measures[MEASURE_CORNER_RADIUS];
}

void frame_redraw_at(Frame *frame, int64_t time)
{
    if (time < frame->redraw_at)
        frame->redraw_at = time;
}

float frame_progress(Frame *frame, int64_t start, int duration_ms)
{
    int64_t elapsed = frame->app->now - start;
    if (elapsed >= (frame->app->settings.reduced_motion ? 0 : duration_ms))
        return 1;
    frame_redraw_at(frame, start);
    return elapsed <= 0 ? 0 : (float)elapsed / (float)duration_ms;
}

void frame_draw(Frame *frame, Draw draw)
{
    draw.clip = frame->clip;
    draw.color = rgba_fade(draw.color, frame->opacity);
    draw_list_add(&frame->list, draw);
}

void draw_box(Frame *frame, Rect rect, float radius, Rgba color)
{
    draw_outline(frame, rect, radius, 0, color);
}

void draw_outline(Frame *frame, Rect rect, float radius, float width, Rgba color)
{
    frame_draw(frame, (Draw){DRAW_BOX, rect, .color = color, .radius = radius, .stroke = width});
}

void draw_disc(Frame *frame, Vec center, float diameter, Rgba color)
{
    draw_ring(frame, center, diameter, 0, color);
}

void draw_ring(Frame *frame, Vec center, float diameter, float width, Rgba color)
{
    draw_outline(frame, rect_around(center, diameter, diameter), diameter, width, color);
}

void draw_line(Frame *frame, Vec from, Vec to, float width, Rgba color)
{
    Rect rect = {from.x, from.y, to.x - from.x, to.y - from.y};
    frame_draw(frame, (Draw){DRAW_LINE, rect, .color = color, .stroke = width});
}

void draw_shadow(Frame *frame, Rect rect)
{
    rect.y += 4;
    frame_draw(frame, (Draw){DRAW_BOX, rect, .color = 0x00000070, .radius = frame_radius(frame) + 4,
                             .blur = 10});
}

void draw_sprite(Frame *frame, const AssetSet *set, int variant, Rect rect, float radius,
                 float opacity)
{
    if (set->count > 0)
        frame_draw(frame, (Draw){DRAW_SPRITE, rect, .color = rgba_fade(0xFFFFFFFF, opacity),
                                 .radius = radius, .sprite = &set->variants[variant % set->count]});
}

Control *frame_add_control(Frame *frame, ControlKind kind, Rect rect, Action action)
{
    if (frame->control_count < CONTROLS_MAX)
        frame->control_count++;
    Control *control = &frame->controls[frame->control_count - 1];
    *control = (Control){kind,        action,        rect,
                         frame->clip, frame->scroll, .skips_tab = kind == CONTROL_BACKDROP};
    return control;
}

void frame_block_controls(Frame *frame)
{
    frame->control_count = 0;
    frame->first_focus = ACT(ACTION_NONE);
    memset(frame->regions, 0, sizeof frame->regions);
}

const Control *frame_control_at(const Frame *frame, Vec at)
{
    for (int i = frame->control_count - 1; i >= 0; i--) {
        const Control *control = &frame->controls[i];
        if (rect_contains(control->rect, at) && rect_contains(control->clip, at))
            return control;
    }
    return NULL;
}

const Control *frame_find_control(const Frame *frame, Action action)
{
    for (int i = frame->control_count - 1; i >= 0 && action.kind != ACTION_NONE; i--) {
        if (action_equal(frame->controls[i].action, action))
            return &frame->controls[i];
    }
    return NULL;
}

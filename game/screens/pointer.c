/* Mouse and touch gestures. */
#include "game/screens/ui.h"

#include "game/model/play.h"
#include "game/screens/layout.h"

/* A press that strays no further than this is a tap. */
#define TAP_SLOP 10.0F
#define WHEEL_STEP 56.0F
#define SCROLLBAR_REACH 16.0F

enum { DOUBLE_CLICK_MS = 400 };

static bool is_near(Vec a, Vec b)
{
    return hypotf(a.x - b.x, a.y - b.y) <= TAP_SLOP;
}

static bool is_free(const Frame *frame, Point point)
{
    return board_is_free(&app_game(frame->app)->board, point);
}

static bool can_scroll(const ScrollRegion *region)
{
    return region->content_height > region->rect.h + 1;
}

static Scroll scroll_at(const Frame *frame, Vec at)
{
    for (int i = SCROLL_SIDE; i < SCROLL_COUNT; i++) {
        Rect rect = frame->regions[i].rect;
        rect.w += SCROLLBAR_REACH;
        bool is_page = i != SCROLL_SIDE;
        if (can_scroll(&frame->regions[i]) && (is_page || rect_contains(rect, at)))
            return (Scroll)i;
    }
    return SCROLL_NONE;
}

static Action slide(const Control *control, Vec at)
{
    Rect track = rect_inset(control->rect, control->inset, 0);
    float value = clampf((at.x - track.x) / track.w, 0, 1) * (float)control->max;
    int step = control->step > 0 ? control->step : 1;
    return ACT(control->action.kind, control->action.index,
               (int)lroundf(value / (float)step) * step);
}

static void drag_scrollbar(Ui *ui, Vec at)
{
    const ScrollRegion *region = &ui->frame.regions[ui->view.press.scroll];
    float share = (at.y - region->rect.y) / region->rect.h;
    ui->view.scroll[ui->view.press.scroll] = share * region->content_height - region->rect.h / 2;
}

static PressKind press_board(Ui *ui, Device device, Vec at)
{
    View *view = &ui->view;
    const App *app = ui->frame.app;
    Point point = board_point_near(&ui->frame.board, at);
    /* The second half of a double click on a button that has just gone is not a move. */
    bool echo = app->now - view->clicked_at < DOUBLE_CLICK_MS && is_near(at, view->clicked);
    if (echo || !play_accepts_point(app) || !is_free(&ui->frame, point))
        return PRESS_IGNORED;
    view->press.point = point;
    if (!(device == DEVICE_TOUCH ? app->settings.confirm_on_touch : app->settings.confirm_on_mouse))
        return PRESS_STONE;
    if (view->has_pending && point_equal(view->pending, point))
        return PRESS_PENDING;
    view->has_pending = true;
    view->offers_place = true;
    view->pending = point;
    return PRESS_DRAG;
}

Action ui_press(Ui *ui, Device device, Vec at)
{
    View *view = &ui->view;
    Press *press = &view->press;
    if (press->kind != PRESS_NONE && press->device != device)
        return ACT(ACTION_NONE);
    view->focus_visible = false;
    view->focus = ACT(ACTION_NONE);
    view->typed[0] = '\0';
    view->mouse_inside = device == DEVICE_MOUSE;
    view->mouse = at;
    const Control *control = frame_control_at(&ui->frame, at);
    Scroll scroll =
        control && control->kind != CONTROL_BACKDROP ? control->scroll : scroll_at(&ui->frame, at);
    *press =
        (Press){PRESS_SCROLL, device, at, .scroll = scroll, .scroll_start = view->scroll[scroll]};
    float past_edge = at.x - rect_right(ui->frame.regions[scroll].rect);
    if (control && control->kind == CONTROL_BOARD) {
        press->kind = press_board(ui, device, at);
    } else if (control && control->kind != CONTROL_BACKDROP) {
        press->control = control->action;
        press->kind = control->kind == CONTROL_SLIDER ? PRESS_SLIDER : PRESS_CONTROL;
        if (press->kind == PRESS_SLIDER)
            return slide(control, at);
    } else if (scroll != SCROLL_NONE && device == DEVICE_MOUSE && past_edge >= 0 &&
               past_edge < SCROLLBAR_REACH) {
        press->kind = PRESS_SCROLLBAR;
        drag_scrollbar(ui, at);
    }
    return ACT(ACTION_NONE);
}

static void drag_pending(Ui *ui, Vec at)
{
    View *view = &ui->view;
    Point point = board_point_near(&ui->frame.board, at);
    /* A fingertip wobbles: a tap on the pending stone stays one until it has clearly left. */
    if (view->press.kind == PRESS_PENDING &&
        (is_near(at, view->press.start) || point_equal(point, view->pending)))
        return;
    view->press.kind = PRESS_DRAG;
    if (view->has_pending && is_free(&ui->frame, point))
        view->pending = point;
}

Action ui_move(Ui *ui, Device device, Vec at)
{
    View *view = &ui->view;
    Press *press = &view->press;
    if (device == DEVICE_MOUSE) {
        view->mouse_inside = true;
        view->mouse = at;
        if (view->focus.kind == ACTION_PLAY && !view->typed[0] &&
            rect_contains(ui->frame.board.rect, at))
            view->focus_visible = false;
    }
    if (press->device != device)
        return ACT(ACTION_NONE);
    if (press->kind == PRESS_CONTROL && can_scroll(&ui->frame.regions[press->scroll]) &&
        fabsf(at.y - press->start.y) > TAP_SLOP)
        press->kind = PRESS_SCROLL;

    const Control *control = frame_find_control(&ui->frame, press->control);
    if (press->kind == PRESS_SLIDER && control)
        return slide(control, at);
    if (press->kind == PRESS_SCROLL && press->scroll != SCROLL_NONE)
        view->scroll[press->scroll] = press->scroll_start + press->start.y - at.y;
    else if (press->kind == PRESS_SCROLLBAR)
        drag_scrollbar(ui, at);
    else if (press->kind == PRESS_PENDING || press->kind == PRESS_DRAG)
        drag_pending(ui, at);
    return ACT(ACTION_NONE);
}

Action ui_release(Ui *ui, Device device, Vec at)
{
    View *view = &ui->view;
    if (view->press.device != device)
        return ACT(ACTION_NONE);
    if (view->press.kind == PRESS_PENDING)
        drag_pending(ui, at);
    Press press = view->press;
    view->press.kind = PRESS_NONE;
    const Control *control = frame_control_at(&ui->frame, at);
    if (press.kind == PRESS_CONTROL && control && action_equal(control->action, press.control)) {
        view->clicked = at;
        view->clicked_at = ui->frame.app->now;
        return ui_activate(ui, press.control);
    }
    if (press.kind == PRESS_PENDING)
        return ui_activate(ui, ACT(ACTION_PLACE));
    if (press.kind == PRESS_STONE &&
        (is_near(at, press.start) ||
         point_equal(board_point_near(&ui->frame.board, at), press.point)))
        return action_play(press.point);
    return ACT(ACTION_NONE);
}

void ui_mouse_left(Ui *ui)
{
    ui->view.mouse_inside = false;
}

Action ui_wheel(Ui *ui, float notches)
{
    const Frame *frame = &ui->frame;
    Scroll scroll = scroll_at(frame, ui->view.mouse);
    if (scroll != SCROLL_NONE)
        ui->view.scroll[scroll] -= notches * WHEEL_STEP;
    else if (frame->app->review.open && rect_contains(frame->board.rect, ui->view.mouse))
        return ACT(ACTION_STEP, .index = (int)-lroundf(notches));
    return ACT(ACTION_NONE);
}

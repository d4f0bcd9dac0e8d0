#include "game/screens/ui.h"

#include "game/model/play.h"
#include "game/model/review.h"
#include "game/screens/board_view.h"
#include "game/screens/screens.h"

static void draw_everything(Ui *ui, const App *app, Display display)
{
    static void (*const pages[SCREEN_COUNT])(Frame *) = {
        [SCREEN_BOARD] = draw_play_screen,  [SCREEN_SETTINGS] = draw_settings_page,
        [SCREEN_HELP] = draw_help_page,     [SCREEN_GAMES] = draw_games_page,
        [SCREEN_LEVELS] = draw_levels_page, [SCREEN_WATCH] = draw_watch_page,
        [SCREEN_ONLINE] = draw_online_page, [SCREEN_RULES] = draw_help_page};
    Frame *frame = &ui->frame;
    frame_begin(frame, app, &ui->view, display);
    draw_box(frame, frame_window(frame), 0, frame_ink(frame, INK_BACKGROUND) | 0xFF);
    if (app->screen == SCREEN_BOARD && app->review.open)
        draw_review_screen(frame);
    else
        pages[app->screen](frame);
    draw_dialog(frame);
    draw_notice(frame);
}

/* Drops whatever the player was in the middle of, if the app has moved on. */
static void follow_app(View *view, const App *app)
{
    int place = (int)app->screen * 2 + app->review.open;
    bool moved = place != view->place;
    if (moved || (int)app->dialog.kind != view->dialog) {
        view->focus = ACT(ACTION_NONE);
        view->press.kind = view->press.kind == PRESS_NONE ? PRESS_NONE : PRESS_IGNORED;
    }
    if (moved) {
        view->scroll[SCROLL_PAGE] = 0;
        view->scroll[SCROLL_SIDE] = 0;
    }
    if (app->play.position != view->position || !play_accepts_point(app)) {
        view->has_pending = false;
        if (view->press.kind >= PRESS_STONE)
            view->press.kind = PRESS_IGNORED;
    }
    int size = app_game(app)->board.size;
    if (size != view->board_size) {
        view->cursor = (Point){size / 2, size / 2};
        view->typed[0] = '\0';
    }
    view->place = place;
    view->dialog = (int)app->dialog.kind;
    view->position = app->play.position;
    view->board_size = size;
}

static void reveal(View *view, const Frame *frame, Action action)
{
    const Control *control = frame_find_control(frame, action);
    if (!control || control->scroll == SCROLL_NONE)
        return;
    Rect room = frame->regions[control->scroll].rect;
    float spare = fminf(32, fmaxf(0, room.h - control->rect.h) / 2);
    float above = room.y + spare - control->rect.y;
    float below = rect_bottom(control->rect) + spare - rect_bottom(room);
    view->scroll[control->scroll] += above > 0 ? -above : fmaxf(0, below);
}

/* Some of the view depends on the layout. Returns whether the frame is now out of date. */
static bool follow_frame(View *view, const Frame *frame)
{
    View before = *view;
    if (!frame_find_control(frame, view->focus))
        view->focus = frame->first_focus;
    if (view->reveal_focus)
        reveal(view, frame, view->focus);
    if (view->followed.kind != ACTION_NONE && frame->followed.kind == ACTION_NONE)
        view->scroll[SCROLL_SIDE] = 0;
    else if (view->followed.kind != ACTION_NONE && !action_equal(view->followed, frame->followed))
        reveal(view, frame, frame->followed);
    view->followed = frame->followed;
    view->reveal_focus = false;
    const Control *under = view->mouse_inside ? frame_control_at(frame, view->mouse) : NULL;
    view->hover = under ? under->action : ACT(ACTION_NONE);
    bool changed =
        !action_equal(before.focus, view->focus) || !action_equal(before.hover, view->hover);
    for (int i = 0; i < SCROLL_COUNT; i++) {
        const ScrollRegion *region = &frame->regions[i];
        if (region->rect.h > 0)
            view->scroll[i] =
                clampf(view->scroll[i], 0, fmaxf(0, region->content_height - region->rect.h));
        changed |= view->scroll[i] != before.scroll[i];
    }
    return changed;
}

void ui_build(Ui *ui, const App *app, Display display)
{
    follow_app(&ui->view, app);
    draw_everything(ui, app, display);
    /* Scrolling can put another control under the mouse, hence a second round. */
    for (int round = 0; round < 2 && follow_frame(&ui->view, &ui->frame); round++)
        draw_everything(ui, app, display);
}

void ui_build_picture(Frame *frame, const App *app, Display display)
{
    static const View still;
    Game round = app->review.open ? review_page_shown(&app->review) : *app_game(app);
    frame_begin(frame, app, &still, display);
    Rect window = frame_window(frame);
    draw_box(frame, window, 0, frame_ink(frame, INK_BOARD) | 0xFF);
    float bleed = frame_radius(frame) * 0.3F + 1; /* puts the rounded corners out of the picture */
    draw_board(frame, rect_inset(window, -bleed, -bleed),
               &(Scene){&round, true, NULL, LONG_AGO, LONG_AGO});
}

Action ui_activate(Ui *ui, Action action)
{
    if (action.kind != ACTION_PLACE)
        return action;
    return ui->view.has_pending ? action_play(ui->view.pending) : ACT(ACTION_NONE);
}

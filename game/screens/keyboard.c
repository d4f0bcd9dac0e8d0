/* Keys: the focus, the board's cursor and typed coordinates. */
#include "game/screens/ui.h"

#include "engine/rules/notation.h"
#include "game/model/play.h"
#include "game/screens/result_card.h"
#include "game/screens/screens.h"

#include <stdio.h>
#include <string.h>

#define LINE_STEP 56.0F

static void move_focus(Ui *ui, int direction)
{
    const Frame *frame = &ui->frame;
    const Control *present = frame_find_control(frame, ui->view.focus);
    int count = frame->control_count;
    int index = present ? (int)(present - frame->controls) : count - 1;
    for (int tried = 0; tried < count; tried++) {
        index = (index + direction + count) % count;
        if (!frame->controls[index].skips_tab) {
            ui->view.focus = frame->controls[index].action;
            break;
        }
    }
    ui->view.focus_visible = true;
    ui->view.reveal_focus = true;
    ui->view.typed[0] = '\0';
}

static void scroll_by(Ui *ui, float pages, float points)
{
    for (int i = SCROLL_SIDE; i < SCROLL_COUNT; i++) {
        float height = ui->frame.regions[i].rect.h;
        if (height > 0)
            ui->view.scroll[i] += pages * height * 0.85F + points;
    }
}

static bool plays_on_board(const Ui *ui)
{
    return frame_find_control(&ui->frame, BOARD_CONTROL) != NULL;
}

static void focus_board(View *view)
{
    if (view->has_pending)
        view->cursor = view->pending;
    view->has_pending = false;
    view->focus = BOARD_CONTROL;
    view->focus_visible = true;
}

static void move_cursor(Ui *ui, Point by)
{
    View *view = &ui->view;
    focus_board(view);
    view->typed[0] = '\0';
    Point next = {view->cursor.x + by.x, view->cursor.y + by.y};
    if (board_contains(&app_game(ui->frame.app)->board, next))
        view->cursor = next;
}

static Action arrow(Ui *ui, Point by)
{
    const App *app = ui->frame.app;
    const Control *focus = frame_find_control(&ui->frame, ui->view.focus);
    bool modal = app->dialog.kind != DIALOG_NONE;
    bool reviewing = !modal && app->screen == SCREEN_BOARD && app->review.open;
    if (plays_on_board(ui)) {
        move_cursor(ui, by);
    } else if (reviewing && by.x) {
        return ACT(ACTION_STEP, .index = by.x);
    } else if (by.x && focus && focus->kind == CONTROL_SLIDER) {
        int value = (int)clampf((float)(focus->value + by.x * focus->step), 0, (float)focus->max);
        return ACT(focus->action.kind, focus->action.index, value);
    } else if (by.y && app->screen == SCREEN_HELP && !modal) {
        scroll_by(ui, 0, (float)by.y * LINE_STEP);
    } else {
        move_focus(ui, by.x + by.y);
    }
    return ACT(ACTION_NONE);
}

static bool typed_point(const Ui *ui, Point *point)
{
    const Board *board = &app_game(ui->frame.app)->board;
    return point_parse(ui->view.typed, board->size, point) && board_contains(board, *point);
}

static Action enter_on_board(Ui *ui)
{
    View *view = &ui->view;
    if (app_session(ui->frame.app)->kind->policy.pauses)
        return ACT(ACTION_PAUSE);
    if (view->has_pending)
        return ui_activate(ui, ACT(ACTION_PLACE));
    Point point = view->cursor;
    bool valid = !view->typed[0] || typed_point(ui, &point);
    snprintf(view->typed, sizeof view->typed, "%s", valid ? "" : "?");
    view->focus_visible = true;
    return valid ? action_play(point) : ACT(ACTION_NONE);
}

static Action enter(Ui *ui)
{
    const Control *focus = frame_find_control(&ui->frame, ui->view.focus);
    if (!focus || focus->kind == CONTROL_SLIDER)
        return ACT(ACTION_NONE);
    if (focus->kind == CONTROL_BOARD)
        return enter_on_board(ui);
    if (focus->action.kind == ACTION_PLAY_AGAIN && !result_card_has_risen(ui->frame.app))
        return ACT(ACTION_NONE);
    return ui_activate(ui, focus->action);
}

static Action escape(View *view)
{
    bool busy = view->has_pending || view->typed[0];
    view->has_pending = false;
    view->typed[0] = '\0';
    return ACT(busy ? ACTION_NONE : ACTION_BACK);
}

static Action jump(Ui *ui, bool to_end)
{
    const App *app = ui->frame.app;
    if (app->review.open && app->screen == SCREEN_BOARD)
        return ACT(ACTION_SEEK, .value = to_end ? app->review.replay->game.count : 0);
    for (int i = SCROLL_SIDE; i < SCROLL_COUNT; i++) {
        if (ui->frame.regions[i].rect.h > 0)
            ui->view.scroll[i] = to_end ? ui->frame.regions[i].content_height : 0;
    }
    return ACT(ACTION_NONE);
}

Action ui_key(Ui *ui, Key key, bool repeat)
{
    static const Point arrows[] = {
        [KEY_LEFT] = {-1, 0}, [KEY_RIGHT] = {1, 0}, [KEY_UP] = {0, -1}, [KEY_DOWN] = {0, 1}};
    char *typed = ui->view.typed;
    switch (key) {
    case KEY_LEFT:
    case KEY_RIGHT:
    case KEY_UP:
    case KEY_DOWN:
        return arrow(ui, arrows[key]);
    case KEY_HOME:
    case KEY_END:
        return jump(ui, key == KEY_END);
    case KEY_ENTER:
    case KEY_SPACE:
        return repeat ? ACT(ACTION_NONE) : enter(ui);
    case KEY_ESCAPE:
        return repeat ? ACT(ACTION_NONE) : escape(&ui->view);
    case KEY_PAGE_UP:
    case KEY_PAGE_DOWN:
        scroll_by(ui, key == KEY_PAGE_UP ? -1 : 1, 0);
        break;
    case KEY_TAB:
    case KEY_BACK_TAB:
        move_focus(ui, key == KEY_TAB ? 1 : -1);
        break;
    case KEY_BACKSPACE:
        if (typed[0])
            typed[strlen(typed) - 1] = '\0';
        break;
    }
    return ACT(ACTION_NONE);
}

void ui_type(Ui *ui, char character)
{
    View *view = &ui->view;
    if (!plays_on_board(ui))
        return;
    size_t length = strlen(view->typed);
    if (character >= 'a' && character <= 'z')
        character = (char)(character - 'a' + 'A');
    if (character >= 'A' && character <= 'Z')
        length = 0;
    else if (character < '0' || character > '9' || length == 0 || length + 1 == sizeof view->typed)
        return;
    view->typed[length] = character;
    view->typed[length + 1] = '\0';
    focus_board(view);
    Point point;
    if (typed_point(ui, &point))
        view->cursor = point;
    else if (length == 0 && character - 'A' < view->board_size)
        view->cursor.x = character - 'A';
}

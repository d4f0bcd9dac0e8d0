#include "game/screens/study/pointing.h"

#include "engine/rules/notation.h"
#include "game/screens/board_facts.h"
#include "game/toolkit/events.h"

#include <string.h>

static const Board *board_of(const Frame *frame)
{
    return &frame->app->study.document->diagram.game.board;
}

static bool typed_point(const Frame *frame, const Pointing *pointing, Point *point)
{
    return point_parse(pointing->typed, board_of(frame)->size, point) &&
           board_contains(board_of(frame), *point);
}

static void draw_preview(Frame *frame, const BoardView *view, Point point, float opacity)
{
    const Study *study = &frame->app->study;
    Stone stone = study->mode == STUDY_MOVES ? game_to_move(&study->document->diagram.game)
                                             : study->set_up_stone;
    if (!board_contains(board_of(frame), point))
        return;
    if (study->mode == STUDY_MARKS || stone == STONE_NONE)
        draw_ring(view->gui, board_position(&view->geometry, point), stone_side(view), 2,
                  view->look->inks[INK_CURSOR]);
    else if (board_at(board_of(frame), point) == STONE_NONE)
        draw_stone(view, point, stone, opacity);
}

static void draw_name(Gui *gui, Vec at, const char *name)
{
    Rect bubble = rect_around((Vec){at.x, fmaxf(18, at.y)}, 52, 32);
    draw_surface(gui, bubble, STYLE_POPUP);
    label(gui, bubble, name, FONT_HEADING, TONE_PLAIN, ALIGN_CENTER);
}

void draw_pointing(Frame *frame, Pointing *pointing, const BoardView *view)
{
    Gui *gui = frame->gui;
    const BoardGeometry *board = &view->geometry;
    pointing->board = *board;
    pointing->has_pending &= pointing->version == frame->app->study.version;
    Node node = {STUDY_BOARD_ID, ROLE_CANVAS, _("Board"), pointing->typed, .rect = board->rect};
    bool hovered = gui_add(gui, node)->state & STATE_HOVERED;
    Point point = pointing->pending;
    if (pointing->has_pending || typed_point(frame, pointing, &point)) {
        Vec at = board_position(board, point);
        frame->facts->cursor = point;
        draw_preview(frame, view, point, 0.7F);
        draw_point_ring(view, point, INK_CURSOR);
        draw_name(gui, (Vec){at.x, at.y - board->cell / 2 - 36},
                  point_name(point, board->size).text);
    } else if (pointing->typed[0]) {
        draw_name(gui, rect_center(board->rect), pointing->typed);
    } else if (hovered) {
        draw_preview(frame, view, board_point_near(board, gui->mouse), 0.45F);
    }
}

static void choose(Frame *frame, Pointing *pointing, Point point, bool other_side)
{
    frame->action =
        ACT(other_side ? ACTION_STUDY_POINT_OTHER : ACTION_STUDY_POINT, point.x, point.y);
    pointing->has_pending = false;
}

void pointing_pointer(Frame *frame, Pointing *pointing, const Input *input)
{
    const Settings *settings = &frame->app->settings;
    Point point = board_point_near(&pointing->board, input->at);
    if (input->kind == INPUT_PRESS) {
        pointing->pressed = point;
        pointing->other_side = input->shift;
        pointing->typed[0] = '\0';
    }
    if (input->kind != INPUT_RELEASE)
        return;
    if (vec_distance(input->at, frame->gui->gesture.start) <= TAP_SLOP)
        point = pointing->pressed;
    bool confirms =
        input->device == DEVICE_TOUCH ? settings->confirm_on_touch : settings->confirm_on_mouse;
    if (confirms && !(pointing->has_pending && point_equal(point, pointing->pending))) {
        pointing->has_pending = board_contains(board_of(frame), point);
        pointing->pending = point;
        pointing->version = frame->app->study.version;
    } else if (point_equal(point, pointing->pressed)) {
        choose(frame, pointing, point, pointing->other_side);
    }
}

static void type(Pointing *pointing, char character)
{
    size_t length = g_ascii_isalpha(character) ? 0 : strlen(pointing->typed);
    if ((length == 0 && !g_ascii_isalpha(character)) || length + 1 == sizeof pointing->typed)
        return;
    pointing->typed[length] = g_ascii_toupper(character);
    pointing->typed[length + 1] = '\0';
    pointing->has_pending = false;
}

bool pointing_key(Frame *frame, Pointing *pointing, const Input *input)
{
    size_t length = strlen(pointing->typed);
    Point point = pointing->pending;
    if (input->key == KEY_LETTER) {
        type(pointing, input->letter);
        return true;
    }
    if (input->key == KEY_BACKSPACE && length > 0) {
        pointing->typed[length - 1] = '\0';
        return true;
    }
    bool busy = length > 0 || pointing->has_pending;
    if (input->key == KEY_ENTER && (pointing->has_pending || typed_point(frame, pointing, &point)))
        choose(frame, pointing, point, input->shift);
    else if (input->key == KEY_ENTER && !busy && !input->repeat && frame->facts->cursor_shown)
        choose(frame, pointing, frame->facts->cursor, input->shift);
    pointing->typed[0] = '\0';
    pointing->has_pending = false;
    return frame->action.kind != ACTION_NONE ||
           (busy && (input->key == KEY_ENTER || input->key == KEY_ESCAPE));
}

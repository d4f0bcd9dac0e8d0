#include "game/screens/aim.h"

#include "engine/rules/notation.h"
#include "game/model/learn/exercise.h"
#include "game/model/play.h"
#include "game/screens/board_facts.h"
#include "game/toolkit/events.h"

#include <string.h>

/* An exercise has a board of its own. */
static bool in_exercise(const App *app)
{
    return app->screen == SCREEN_EXERCISE;
}

static const Game *aimed_game(const App *app)
{
    return in_exercise(app) ? &app->exercise.game : app_game(app);
}

static bool accepts_point(const App *app)
{
    return in_exercise(app) ? exercise_accepts_step(app) : play_accepts_point(app);
}

static unsigned position_of(const App *app)
{
    return in_exercise(app) ? app->exercise.position : app->play.position;
}

static bool is_allowed(const App *app, Point point)
{
    return accepts_point(app) && game_judge(aimed_game(app), point) == MOVE_OK;
}

bool aim_awaits_choice(const App *app)
{
    return play_accepts_step(app) && !accepts_point(app);
}

void aim_follow(Aim *aim, const App *app)
{
    if (position_of(app) != aim->position || !accepts_point(app)) {
        aim->has_pending = false;
        aim->grip = GRIP_NONE;
    }
    aim->position = position_of(app);
    const Board *board = &aimed_game(app)->board;
    if (board->size != aim->board.size) {
        aim->board.size = board->size;
        aim->cursor = board_center(board);
        aim->typed[0] = '\0';
    }
}

/* `clearance` keeps it out from under a finger. */
static void draw_bubble(const BoardView *view, Point point, const char *text, float clearance)
{
    Gui *gui = view->gui;
    Vec at = board_position(&view->geometry, point);
    Rect bubble = rect_around((Vec){at.x, at.y - clearance}, 52, 32);
    if (bubble.y < 2) { /* no room above: beside it, towards the middle */
        float aside = point.x < view->geometry.size / 2 ? 70 : -70;
        bubble = rect_around((Vec){at.x + aside, at.y + 4}, bubble.w, bubble.h);
    }
    bubble.x = clampf(bubble.x, 2, gui->display.width - bubble.w - 2);
    draw_shadow(gui, bubble);
    draw_surface(gui, bubble, STYLE_POPUP);
    label(gui, bubble, text, FONT_HEADING, TONE_PLAIN, ALIGN_CENTER);
}

/* It would hide the number of an offer under it. */
static void draw_aimed_stone(const BoardView *view, const Game *game, Point point, float opacity)
{
    draw_stone(view, point, game_to_move(game), opacity);
    if (game_step(game).kind == STEP_PICK)
        draw_stone_number(view, point, game_to_move(game), game->count + 1);
}

void draw_aim(Frame *frame, Aim *aim, const BoardView *view)
{
    Gui *gui = frame->gui;
    const App *app = frame->app;
    const Session *session = app_session(app);
    const BoardGeometry *board = &view->geometry;
    aim->board = *board;
    frame->facts->aim = aim;
    frame->facts->cursor = aim->has_pending ? aim->pending : aim->cursor;
    PointName aimed = point_name(aim->has_pending ? aim->pending : aim->cursor, board->size);
    unsigned state = aim_awaits_choice(app) ? STATE_SKIPS_TAB : 0;
    state = gui_add(gui, (Node){BOARD_ID, ROLE_CANVAS, _("Board"), aimed.text, state,
                                .rect = board->rect})
                ->state;
    if (session->has_unconfirmed && !in_exercise(app))
        draw_aimed_stone(view, aimed_game(app), session->unconfirmed, 0.7F);
    if (aim->has_pending) {
        draw_aimed_stone(view, aimed_game(app), aim->pending, 0.7F);
        draw_point_ring(view, aim->pending, INK_CURSOR);
        draw_bubble(view, aim->pending, aimed.text, fmaxf(58, board->cell / 2 + 26));
        return;
    }
    bool has_cursor = state & STATE_FOCUSED && gui->focus_visible;
    Point point = has_cursor ? aim->cursor : board_point_near(board, gui->mouse);
    if ((has_cursor || state & STATE_HOVERED) && is_allowed(app, point))
        draw_aimed_stone(view, aimed_game(app), point, 0.5F);
    if (has_cursor)
        draw_board_cursor(view, point);
    if (has_cursor && aim->typed[0])
        draw_bubble(view, point, aim->typed, board->cell / 2 + 24);
}

static Grip take_hold(const App *app, Aim *aim, Device device, Point point)
{
    if (!accepts_point(app) || !board_is_free(&aimed_game(app)->board, point))
        return GRIP_NONE;
    aim->gripped = point;
    bool confirms =
        device == DEVICE_TOUCH ? app->settings.confirm_on_touch : app->settings.confirm_on_mouse;
    if (!confirms || !is_allowed(app, point)) /* the model says why not, and plays nothing */
        return GRIP_STONE;
    if (aim->has_pending && point_equal(aim->pending, point))
        return GRIP_PENDING;
    aim->has_pending = aim->offers_place = true;
    aim->pending = point;
    return GRIP_DRAG;
}

void aim_pointer(Frame *frame, Aim *aim, const Input *input)
{
    if (input->kind > INPUT_RELEASE)
        return;
    Point point = board_point_near(&aim->board, input->at);
    if (input->kind == INPUT_PRESS) {
        aim->typed[0] = '\0';
        aim->grip = take_hold(frame->app, aim, input->device, point);
        return;
    }
    /* A fingertip wobbles: a tap stays one until it has clearly left its point. */
    bool stayed = vec_distance(input->at, frame->gui->gesture.start) <= TAP_SLOP ||
                  point_equal(point, aim->gripped);
    if (aim->grip == GRIP_PENDING && !stayed)
        aim->grip = GRIP_DRAG;
    if (aim->grip == GRIP_DRAG && aim->has_pending && is_allowed(frame->app, point))
        aim->pending = point;
    if (input->kind != INPUT_RELEASE)
        return;
    if (stayed && (aim->grip == GRIP_STONE || (aim->grip == GRIP_PENDING && aim->has_pending)))
        frame->action = action_play(aim->gripped);
    aim->grip = GRIP_NONE;
}

static void focus_board(Gui *gui, Aim *aim)
{
    if (aim->has_pending)
        aim->cursor = aim->pending;
    aim->has_pending = false;
    gui_focus(gui, BOARD_ID);
}

void aim_move_to(Aim *aim, Point point)
{
    aim->cursor = point;
    aim->has_pending = false;
    aim->typed[0] = '\0';
}

static bool typed_point(const Aim *aim, const Board *board, Point *point)
{
    return point_parse(aim->typed, board->size, point) && board_contains(board, *point);
}

static void type(Frame *frame, Aim *aim, char character)
{
    size_t length = g_ascii_isalpha(character) ? 0 : strlen(aim->typed);
    if ((length == 0 && !g_ascii_isalpha(character)) || length + 1 == sizeof aim->typed)
        return;
    aim->typed[length] = g_ascii_toupper(character);
    aim->typed[length + 1] = '\0';
    focus_board(frame->gui, aim);
    Point point;
    if (typed_point(aim, &aimed_game(frame->app)->board, &point))
        aim->cursor = point;
    else if (length == 0 && aim->typed[0] - 'A' < aim->board.size)
        aim->cursor.x = aim->typed[0] - 'A';
}

static void enter(Frame *frame, Aim *aim)
{
    if (aim->has_pending) {
        frame->action = action_play(aim->pending);
        return;
    }
    Point point = aim->cursor;
    bool valid = !aim->typed[0] || typed_point(aim, &aimed_game(frame->app)->board, &point);
    g_strlcpy(aim->typed, valid ? "" : "?", sizeof aim->typed);
    frame->gui->focus_visible = true;
    if (valid)
        frame->action = action_play(point);
}

static void move_cursor(Frame *frame, Aim *aim, Key key)
{
    focus_board(frame->gui, aim);
    aim->typed[0] = '\0';
    Point next = point_towards(aim->cursor, key);
    if (board_contains(&aimed_game(frame->app)->board, next))
        aim->cursor = next;
}

bool aim_key(Frame *frame, Aim *aim, const Input *input)
{
    Key key = input->key;
    bool busy = aim->has_pending || aim->typed[0];
    if (key <= KEY_DOWN) {
        move_cursor(frame, aim, key);
    } else if (key == KEY_LETTER) {
        type(frame, aim, input->letter);
    } else if (key == KEY_BACKSPACE && aim->typed[0]) {
        aim->typed[strlen(aim->typed) - 1] = '\0';
    } else if ((key == KEY_ENTER || key == KEY_SPACE) && gui_has_focus(frame->gui, BOARD_ID)) {
        if (!input->repeat)
            enter(frame, aim);
    } else {
        aim->has_pending &= key != KEY_ESCAPE;
        aim->typed[0] = '\0';
        return busy && key == KEY_ESCAPE;
    }
    return true;
}

bool aim_key_without_board(Aim *aim, const Input *input)
{
    bool ends_name = aim->typed[0] && (input->key == KEY_ENTER || input->key == KEY_SPACE);
    g_strlcpy(aim->typed, input->key == KEY_LETTER ? "?" : "", sizeof aim->typed);
    return ends_name;
}

#include "game/screens/study/input.h"

#include "engine/records/edit/turn.h"

#include <string.h>

/* Ctrl+Q is the window's. Its other letters would reach the match. */
static bool shortcut(Frame *frame, const Input *input)
{
    const struct {
        char letter;
        Action plain, shifted;
    } shortcuts[] = {
        {'z', ACT(ACTION_STUDY_UNDO), ACT(ACTION_STUDY_REDO)},
        {'y', ACT(ACTION_STUDY_REDO), ACT(ACTION_STUDY_REDO)},
        {'s', ACT(ACTION_STUDY_SAVE), ACT(ACTION_STUDY_SAVE_AS)},
        {'o', ACT(ACTION_STUDY_OPEN), ACT(ACTION_STUDY_SHEET, SHEET_OPEN)},
        {'n', ACT(ACTION_STUDY_NEW, frame->app->study.key.size), ACT(ACTION_NONE)},
        {'c', ACT(ACTION_STUDY_COPY_MOVES), ACT(ACTION_STUDY_COPY_PICTURE)},
        {'v', ACT(ACTION_STUDY_PASTE), ACT(ACTION_NONE)},
        {'p', ACT(ACTION_STUDY_SOLVE, SOLVER_PROVING), ACT(ACTION_NONE)},
        {'d', ACT(ACTION_STUDY_SOLVE, SOLVER_DEFENDING), ACT(ACTION_NONE)},
        {'t', ACT(ACTION_STUDY_TURN, SYMMETRY_CLOCKWISE), ACT(ACTION_STUDY_TURN, SYMMETRY_MIRROR)}};
    bool heard =
        frame->app->study.sheet < SHEET_FILES && (!input->repeat || strchr("zy", input->letter));
    for (size_t i = 0; heard && i < G_N_ELEMENTS(shortcuts); i++) {
        if (shortcuts[i].letter == input->letter)
            frame->action = input->shift ? shortcuts[i].shifted : shortcuts[i].plain;
    }
    return input->letter != 'q';
}

static Action key_action(const Frame *frame, const Input *input)
{
    switch (input->key) {
    case KEY_LEFT:
    case KEY_RIGHT:
        return ACT(ACTION_STUDY_STEP, input->key == KEY_LEFT ? -1 : 1);
    case KEY_UP:
        return input->control ? ACT(ACTION_STUDY_PROMOTE) : ACT(ACTION_STUDY_VARIATION, -1);
    case KEY_DOWN:
        return ACT(ACTION_STUDY_VARIATION, 1);
    case KEY_PAGE_UP:
    case KEY_PAGE_DOWN:
        return ACT(ACTION_STUDY_FORK, input->key == KEY_PAGE_UP ? -1 : 1);
    case KEY_HOME:
    case KEY_END:
        return ACT(ACTION_STUDY_SEEK, .value = input->key == KEY_HOME ? 0 : G_MAXINT);
    case KEY_DELETE:
        return ACT(input->repeat ? ACTION_NONE : ACTION_STUDY_DELETE);
    case KEY_SPACE:
        return ACT(gui_has_focus(frame->gui, STUDY_BOARD_ID) && !input->repeat
                       ? ACTION_STUDY_ANALYSE
                       : ACTION_NONE);
    default:
        return ACT(ACTION_NONE);
    }
}

/* A touchpad sends fractions of a notch. */
static void wheel(Frame *frame, StudyScreen *screen, float notches)
{
    screen->notches += notches;
    float whole = truncf(screen->notches);
    screen->notches -= whole;
    if (fabsf(whole) >= 1)
        frame->action = ACT(ACTION_STUDY_STEP, (int)-whole);
}

bool study_screen_input(Frame *frame, StudyScreen *screen, const Input *input)
{
    if (input->kind == INPUT_WHEEL)
        wheel(frame, screen, input->notches);
    else if (input->kind == INPUT_RIGHT_CLICK && frame->app->study.sheet == SHEET_NONE &&
             rect_contains(screen->pointing.board.rect, frame->gui->mouse))
        frame->action = ACT(ACTION_STUDY_STEP, -1);
    else if (input->kind <= INPUT_RELEASE && g_strcmp0(frame->gui->gesture.id, TREE_ID) == 0)
        tree_view_pointer(frame, &screen->tree, input);
    else if (input->kind <= INPUT_RELEASE)
        pointing_pointer(frame, &screen->pointing, input);
    if (input->kind != INPUT_KEY)
        return true;
    if (input->key == KEY_LETTER && input->control)
        return shortcut(frame, input);
    if (frame->app->study.sheet != SHEET_NONE)
        return false;
    if (pointing_key(frame, &screen->pointing, input))
        return true;
    frame->action = key_action(frame, input);
    return frame->action.kind != ACTION_NONE;
}

/* The interface: turns the app into frames, and input into actions. */
#ifndef GAME_SCREENS_UI_H
#define GAME_SCREENS_UI_H

#include "game/screens/frame.h"

typedef struct {
    View view;
    Frame frame;
} Ui;

typedef enum {
    KEY_LEFT,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_ENTER,
    KEY_SPACE,
    KEY_TAB,
    KEY_BACK_TAB,
    KEY_ESCAPE,
    KEY_BACKSPACE,
} Key;

void ui_build(Ui *ui, const App *app, Display display);
/* The board alone, with numbered stones, for saving as a picture. */
void ui_build_picture(Frame *frame, const App *app, Display display);

/* Input is judged against the last frame built. Those that return an action may return
 * ACTION_NONE. There is one pointer: a press from a second device is ignored. */
Action ui_press(Ui *ui, Device device, Vec at);
Action ui_move(Ui *ui, Device device, Vec at);
Action ui_release(Ui *ui, Device device, Vec at);
void ui_mouse_left(Ui *ui);
/* Up is positive. */
Action ui_wheel(Ui *ui, float notches);
Action ui_key(Ui *ui, Key key, bool repeat);
void ui_type(Ui *ui, char character);

/* What a control's action means once the view has had its say. */
Action ui_activate(Ui *ui, Action action);

#endif

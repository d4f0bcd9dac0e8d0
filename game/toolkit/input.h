/* What a person does, as the front end reports it. */
#ifndef GAME_TOOLKIT_INPUT_H
#define GAME_TOOLKIT_INPUT_H

#include "game/toolkit/rect.h"

typedef enum { DEVICE_MOUSE, DEVICE_TOUCH } Device;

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
    KEY_ESCAPE,
    KEY_BACKSPACE,
    KEY_DELETE,
    KEY_F1,
    KEY_F11,
    KEY_LETTER, /* with Control, or on a layout that types no Latin letters */
} Key;

typedef enum {
    INPUT_PRESS, /* There is one pointer: a press from a second device is ignored. */
    INPUT_MOVE,
    INPUT_RELEASE,
    INPUT_LEAVE,  /* the mouse has left the window */
    INPUT_CANCEL, /* the window has lost the focus, so a release may never come */
    INPUT_WHEEL,
    INPUT_RIGHT_CLICK,
    INPUT_KEY,
    INPUT_TEXT,    /* typed, or committed by an input method */
    INPUT_PREEDIT, /* what an input method is composing; empty when it stops */
} InputKind;

typedef struct {
    InputKind kind;
    Device device;
    Vec at;
    int clicks;    /* 2 for the second press of a double click */
    float notches; /* up is positive */
    Key key;
    char letter; /* 'a' to 'z' */
    bool shift, control, repeat;
    const char *text;
    int cursor; /* in the pre-edit, in characters */
} Input;

typedef struct {
    char *(*get)(void); /* for g_free */
    void (*set)(const char *text);
} Clipboard;

#endif

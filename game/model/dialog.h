/* A question that has to be answered before anything else. */
#ifndef GAME_MODEL_DIALOG_H
#define GAME_MODEL_DIALOG_H

#include "game/model/action.h"
#include "game/model/sentence.h"

typedef enum {
    DIALOG_NONE,
    DIALOG_NEW_MATCH,
    DIALOG_RESUME, /* the saved match, which differs from the settings */
    DIALOG_LEAVE,
    DIALOG_QUIT,
    DIALOG_RESIGN,
    DIALOG_FORGET,
    DIALOG_FAULT,
    DIALOG_DRAW,
    DIALOG_UNSAVED,
    DIALOG_INSTALL,
} DialogKind;

/* Its buttons send ACTION_DECLINE and ACTION_CONFIRM. */
typedef struct {
    DialogKind kind;
    const char *title;
    Sentence text;
    const char *decline_label, *confirm_label;
    bool prefers_decline; /* that button is the primary one, and has the focus */

    /* What each answer leads to. */
    Action declined, confirmed, escaped;
} Dialog;

#endif

/* How each kind of surface looks, worked out from the theme. */
#ifndef GAME_TOOLKIT_STYLE_H
#define GAME_TOOLKIT_STYLE_H

#include "game/toolkit/rgba.h"

typedef enum {
    STYLE_BUTTON,
    STYLE_PRIMARY,  /* the button that is meant to be pressed */
    STYLE_QUIET,    /* a control on a panel, with no face until it is pointed at */
    STYLE_SELECTED, /* the chosen one among those */
    STYLE_LINK,     /* a quiet control in the accent's colour */
    STYLE_DISABLED,
    STYLE_WINDOW,
    STYLE_PANEL,
    STYLE_CARD, /* a panel that asks for attention */
    STYLE_POPUP,
    STYLE_FIELD,
    STYLE_INFO,
    STYLE_THREAT,
    STYLE_ERROR,
    STYLE_GOOD,     /* a move that an engine likes */
    STYLE_DOUBTFUL, /* and one that it likes less */
    STYLE_BLACK,    /* a surface that stands for that side */
    STYLE_WHITE,
    STYLE_COUNT
} StyleRole;

typedef struct {
    Rgba fill, border, text, dim;
    float border_width;
} Style;

typedef struct {
    Style roles[STYLE_COUNT];
    Rgba accent;
    Rgba track;     /* of a slider, a switch or a scroll bar */
    Rgba knob;      /* of a switch that is off */
    Rgba selection; /* behind selected text */
    Rgba scrim;     /* over what a dialog puts out of reach */
    Rgba shadow;
    Rgba highlight; /* what a glow tends towards */
    float radius;
} Styles;

Styles styles_of(const Look *look);

#endif

/* The controls that edit a draft of terms, which they keep valid. */
#ifndef GAME_SCREENS_TERMS_FORM_H
#define GAME_SCREENS_TERMS_FORM_H

#include "engine/rules/terms.h"
#include "game/toolkit/controls.h"

/* The rule, the board's size and the opening. */
void add_game_terms(Gui *gui, Rect *column, Terms *terms);
void add_clock_terms(Gui *gui, Rect *column, Clock *clock);

#endif

/* What a player can do during a round, other than on the board. */
#ifndef GAME_SCREENS_ROUND_CONTROLS_H
#define GAME_SCREENS_ROUND_CONTROLS_H

#include "game/model/play_words.h"
#include "game/screens/aim.h"

typedef struct {
    bool open;
    Popup popup;
} RoundMenu;

/* Take back, Restart round, whatever else is called for, and the button of the menu. */
void add_round_buttons(Frame *frame, Rect *column, const PlayWords *words, const Aim *aim,
                       RoundMenu *menu, float gap);
/* Pass is not among them: it has a button of its own. */
int step_card_choices(const PlayWords *words);
/* What is to be done, as in an opening, and the choices; or nothing, if there are neither. */
void add_step_card(Frame *frame, Rect *column, const PlayWords *words, bool compact);
void draw_round_menu(Frame *frame, RoundMenu *menu, const PlayWords *words);

#endif

/* The terms in force, and the way to change them. */
#ifndef GAME_SCREENS_RULE_CARD_H
#define GAME_SCREENS_RULE_CARD_H

#include "game/screens/frame.h"

/* The rule in half a line. */
const char *rule_in_brief(Rule rule);
float rule_card_height(Gui *gui, float width, Terms terms);
/* `change` is the button's id, or NULL for none. Returns whether it was pressed. */
bool draw_rule_card(Gui *gui, Rect rect, Terms terms, const char *change);
/* In brief, or by its name alone if that is all that fits. A threat's badge may leave room for
 * neither. */
void draw_rule_words(Gui *gui, Rect rect, Rule rule, Font font);

#endif

/* The next step of a game, for somebody who has never heard of its opening. */
#ifndef GAME_MODEL_STEP_WORDS_H
#define GAME_MODEL_STEP_WORDS_H

#include "engine/rules/game.h"
#include "game/model/action.h"
#include "game/model/sentence.h"

/* Eight numbers of offers, and a few that the session adds. */
enum { STEP_CHOICES_MAX = 12 };

typedef struct {
    char label[192];
    Action action;
    Stone color; /* that it takes, or STONE_NONE */
} StepChoice;

StepChoice step_choice(const char *label, Action action, Stone color);

/* "Black to move", "Choose a colour". `to_player` if the step is taken at this window. */
Sentence step_title(const Game *game, bool to_player);
/* Empty after the opening. `name` is that of the seat to act, or NULL to address the player. */
Sentence step_instruction(const Game *game, const char *name);
/* All that the seat to act may do, other than on the board. Returns how many. */
int step_choices(const Game *game, StepChoice choices[STEP_CHOICES_MAX]);
/* For a game that has no next step: "By resignation", "On time". */
const char *ending_title(Ending ending);

#endif

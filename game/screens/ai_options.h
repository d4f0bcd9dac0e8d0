/* The controls for an AI's options. The AI is one of the model's catalog. */
#ifndef GAME_SCREENS_AI_OPTIONS_H
#define GAME_SCREENS_AI_OPTIONS_H

#include "game/screens/frame.h"

/* Such as "0.5 s". */
const char *seconds_text(Gui *gui, int ms);
void add_ai_option(Frame *frame, Rect *column, const AiEntry *ai, int index);
/* Its option "strength". Returns whether it has one. */
bool add_ai_strength(Frame *frame, Rect *column, const AiEntry *ai);

#endif

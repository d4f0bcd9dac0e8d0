/* Study's keys, wheel and canvases. */
#ifndef GAME_SCREENS_STUDY_INPUT_H
#define GAME_SCREENS_STUDY_INPUT_H

#include "game/screens/study/screen.h"

/* Returns whether it had a use for the input. It sees Ctrl+letter before the window does. */
bool study_screen_input(Frame *frame, StudyScreen *screen, const Input *input);

#endif

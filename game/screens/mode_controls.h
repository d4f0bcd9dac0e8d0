/* The top control, and the row that opens with it: levels, or the way out of a session. */
#ifndef GAME_SCREENS_MODE_CONTROLS_H
#define GAME_SCREENS_MODE_CONTROLS_H

#include "game/model/play_words.h"
#include "game/screens/frame.h"

int mode_control_rows(const App *app);
/* `second` is unused if there is only one row. */
void draw_mode_controls(Frame *frame, Rect first, Rect second, const PlayWords *words);
/* The chosen level's strength if that can be set, or else its description. */
void add_level_details(Frame *frame, Rect *column);

#endif

/* The top control, and the row that opens with it: levels, or the way out of a session. */
#ifndef GAME_SCREENS_MODE_CONTROLS_H
#define GAME_SCREENS_MODE_CONTROLS_H

#include "game/model/play_words.h"
#include "game/screens/frame.h"

int mode_control_rows(const App *app);
/* Two rows go side by side if there is room. The ladder's arrows may flank the levels. */
void add_mode_controls(Frame *frame, Rect *column, const PlayWords *words, bool with_arrows,
                       float gap);
/* For a level off the ladder: its strength if that can be set, or else its description. */
void add_level_details(Frame *frame, Rect *column);

#endif

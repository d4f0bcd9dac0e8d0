/* The top control, and the row that opens with it: levels, or the way out of a session. */
#ifndef GAME_SCREENS_MODE_CONTROLS_H
#define GAME_SCREENS_MODE_CONTROLS_H

#include "game/model/play_words.h"
#include "game/screens/frame.h"

int mode_control_rows(const App *app);
/* `second` is unused if there is only one row. The ladder's arrows may flank the levels. */
void draw_mode_controls(Frame *frame, Rect first, Rect second, const PlayWords *words,
                        bool with_arrows);
/* For a level off the ladder: its strength if that can be set, or else its description. */
void add_level_details(Frame *frame, Rect *column);

#endif

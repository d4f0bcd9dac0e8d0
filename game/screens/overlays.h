/* What can lie over any screen. */
#ifndef GAME_SCREENS_OVERLAYS_H
#define GAME_SCREENS_OVERLAYS_H

#include "game/screens/frame.h"

void draw_dialog(Frame *frame, Popup *popup);
void draw_notice(Frame *frame, Scroll *scroll);

#endif

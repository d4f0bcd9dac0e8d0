/* Each lays out and draws one screen, or something over it. */
#ifndef GAME_SCREENS_SCREENS_H
#define GAME_SCREENS_SCREENS_H

#include "game/screens/frame.h"

/* The board's identity among the controls. */
#define BOARD_CONTROL ACT(ACTION_PLAY, -1, -1)

void draw_play_screen(Frame *frame);
void draw_review_screen(Frame *frame);
void add_analysis(Frame *frame, Rect *column);

/* A page has a title, a close button and a scrolling column: end it with scroll_end. */
Rect page_begin(Frame *frame, const char *title, Scroll scroll);
void draw_settings_page(Frame *frame);
void draw_help_page(Frame *frame);
void draw_games_page(Frame *frame);
void draw_levels_page(Frame *frame);
void draw_watch_page(Frame *frame);
void draw_online_page(Frame *frame);

void draw_dialog(Frame *frame);
void draw_notice(Frame *frame);

#endif

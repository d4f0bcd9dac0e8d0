/* The round on the board, whichever table it belongs to: who plays it, and what they may do. */
#ifndef GAME_MODEL_TABLE_H
#define GAME_MODEL_TABLE_H

#include "game/model/app.h"

const Match *table_match(const App *app);
const Game *table_round(const App *app);
Stone table_color_of(const App *app, Seat seat);
Seat table_seat_of(const App *app, Stone color);
/* The id of the AI in a seat, or NULL for a person. */
const char *table_ai_id(const App *app, Seat seat);
/* "You", "Seat two", "Sharp" and so on. */
const char *table_name(const App *app, Seat seat);
/* Whether seat one is the only person at this window. */
bool table_has_you(const App *app);

/* An online round may be over with no five on the board. */
bool table_is_over(const App *app);
Stone table_winner(const App *app);
Score table_score(const App *app);
Record table_record(const App *app);

bool table_accepts_stone(const App *app);
bool table_can_take_back(const App *app);
bool table_can_restart(const App *app);

/* The AI whose answer is needed, or NULL. */
const AiEntry *table_wanted_ai(const App *app);
void table_receive_reply(App *app, unsigned position, Point point);
void table_receive_fault(App *app, unsigned position, const char *text);
int64_t table_reply_due(const App *app);
void table_play_reply(App *app);

RoundStamp table_new_stamp(App *app);
/* After any change to the board or its players, and then after a new stone. */
void table_changed(App *app);
void table_stone_landed(App *app);
/* Back to the match. */
void table_leave(App *app);
/* Ignores actions that are not about the round. */
void table_apply(App *app, Action action);

#endif

/* The play screen: runs whichever session has the board, by its policy. */
#ifndef GAME_MODEL_PLAY_H
#define GAME_MODEL_PLAY_H

#include "game/model/app.h"

/* Whether a person at this window may take the next step now. */
bool play_accepts_step(const App *app);
/* Whether that step is one on the board: a stone, an offer or a pick. */
bool play_accepts_point(const App *app);
/* The AI that must take the next step, or NULL. */
const AiEntry *play_acting_ai(const App *app);
/* Whether the clock of the seat to act is running. */
bool play_clock_runs(const App *app);

/* Puts a legal event into the game, with the time that it took. */
void play_apply_event(App *app, Event event);
void play_receive_answer(App *app, unsigned position, Event event, bool by_host,
                         const Evaluation *evaluation);
void play_receive_fault(App *app, unsigned position, const char *text);
/* Charges the clock. Returns whether that ended the round. */
bool play_time_passes(App *app, int64_t elapsed_ms);
int64_t play_next_tick(const App *app);
/* Returns whether anything was due. */
bool play_tick(App *app);
/* Sets the AI thinking if it is needed, and has the clock saved. */
void play_settle(App *app);

/* For the kinds of session. */

/* If leaving would cost something, asks first and returns false: a yes leaves and repeats the
 * action. */
bool play_may_leave(App *app, Action action);
/* The same for quitting, which leaves the session as it is. */
bool play_may_quit(App *app);
/* Back to the match. */
void play_leave(App *app);
/* Gives the board to a new side session. Seat its players, then call play_changed. */
Session *play_begin(App *app, const SessionKind *kind, const Match *match);
/* After any change to the board or its players, or else after a new event. */
void play_changed(App *app);
void play_event_applied(App *app);

#endif

/* An AI that is ready to move: a bundled plugin, a library in a child process, or a Gomocup
 * program. Calls on one player must not overlap; different players may think at once. */
#ifndef ENGINE_HOST_RUN_PLAYER_H
#define ENGINE_HOST_RUN_PLAYER_H

#include "engine/host/catalog/options.h"
#include "engine/host/catalog/resolve.h"
#include "engine/host/run/evaluation.h"
#include "engine/host/run/host_options.h"
#include "engine/host/run/question.h"

typedef struct Player Player;

/* Copies the entry, and starts nothing: the AI is loaded, from the file as it is then, by the first
 * call below. So this never blocks or fails. */
Player *player_open(const AiEntry *ai);

/* ai_resolve, player_open and player_start together. NULL on failure. */
Player *player_open_spec(const char *spec, const Settings *settings, Problem *problem);

/* Lowers or raises the memory that the AI is told it may use. A running one starts afresh. */
void player_set_memory(Player *player, uint64_t bytes);

/* Optional: loads the AI now. `stop` may be NULL. */
bool player_start(Player *player, const atomic_bool *stop, Fault *fault);
/* The same. A Gomocup program, which needs the terms, gets ready too. */
bool player_start_for(Player *player, Terms terms, const atomic_bool *stop, Fault *fault);

/* These block. An AI in another process that overruns its time by a second and a half is stopped.
 * After any fault the player may be asked again: it starts afresh. */

/* The next event of the seat that game_step names, at any step of any opening. A stone may be a
 * foul, which loses. If only fouls are left, it is a pass. */
bool player_act(Player *player, const Turn *turn, Decision *decision, Fault *fault);
/* After player_act: if the AI said nothing of its move but offers analysis, asks for that. A fault
 * is only logged. */
void player_explain(Player *player, const Turn *turn, Decision *decision);
/* An empty point for the colour to move, whatever the opening asks for. An illegal answer is stored
 * too. */
bool player_move(Player *player, const Turn *turn, Point *move, Fault *fault);
/* The best line, from an AI that ai_evaluates. */
bool player_analyze(Player *player, const Turn *turn, EvaluationFn progress, void *context,
                    Evaluation *result, Fault *fault); /* `progress` may be NULL */
/* Up to `lines` of the best moves, from an AI that ai_evaluates. The turn's time may be
 * TURN_UNTIL_STOPPED, and no clock shortens it. It ends sooner once the AI has no more to learn.
 * Being stopped is no fault if there are candidates by then. `progress` may be NULL. */
bool player_evaluate(Player *player, const Turn *turn, int lines, CandidatesFn progress,
                     void *context, Candidates *result, Fault *fault);

const AiEntry *player_entry(const Player *player);

/* Ends its process, if it has one, within about 200 ms. `player` may be NULL. */
void player_close(Player *player);

#endif

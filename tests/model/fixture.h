/* An app with a made-up catalog, cut off from the world. Its clock moves only when told to. */
#ifndef TESTS_MODEL_FIXTURE_H
#define TESTS_MODEL_FIXTURE_H

#include "game/model/table.h"
#include "tests/check.h"

/* The AIs, by index. The last plays only 15x15, and is the only one that analyses. */
enum { ROOKIE, STEADY, SHARP, BIG_ONLY, FIXTURE_AIS };

#define BLACK_WINS "h8 h9 i8 i9 j8 j9 k8 g8 l8"

/* Not yet started. There is one app, which each call replaces. `ai_count` may exceed those named.
 */
App *fixture_app(const char *opponent, int ai_count);
App *fixture_started(const char *opponent);

Game round_of(const char *moves, int size);
/* Applies ACTION_PLAY for each, whether or not it is allowed. */
void play_moves(App *app, const char *moves);
void wait_ms(App *app, int ms);
/* Answers for the computer, and waits until its stone is due. */
void reply(App *app, Point point);
/* Empties the queue, and returns how many of the kind it held. */
int take_effects(App *app, EffectKind kind);
bool has_notice(const App *app, const char *part);

#endif

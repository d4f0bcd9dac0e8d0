/* An app with a made-up catalog, cut off from the world. Its clock moves only when told to. */
#ifndef TESTS_MODEL_FIXTURE_H
#define TESTS_MODEL_FIXTURE_H

#include "game/model/play.h"
#include "game/model/play_words.h"
#include "game/model/update.h"
#include "tests/check.h"

/* The AIs, by index. The last plays only 15x15, and is the only one that analyses. */
enum { ROOKIE, STEADY, SHARP, BIG_ONLY, FIXTURE_AIS };

#define BLACK_WINS "h8 h9 i8 i9 j8 j9 k8 g8 l8"

/* What an app starts from, to be amended. `ai_count` may exceed those named. */
AppStart *fixture_start(const char *opponent, int ai_count);
Settings *fixture_settings(void);
/* There is one app, which each call replaces. */
App *fixture_launch(const AppStart *start);
App *fixture_resumed(const char *opponent, const Match *saved);
/* With its first effects taken. */
App *fixture_started(const char *opponent);

/* A start with Master as the last AI. */
AppStart *fixture_ladder_start(const char *opponent);
/* Delivers the stored progress, which is empty. */
void load_progress(App *app);
/* The computer answers along the edge, and loses. */
void win_round(App *app);

App *fixture_on_terms(const char *opponent, Terms terms);

Game round_of(const char *moves, int size);
/* As many games, with nothing known of them. */
void list_games(App *app, int count);
/* A record in any format. */
void open_moves(App *app, const char *moves);
/* Applies ACTION_PLAY for each, whether or not it is allowed. */
void play_moves(App *app, const char *moves);
void wait_ms(App *app, int ms);
/* Answers for the computer, and waits until its stone is due. */
void reply(App *app, Point point);
/* Answers the question about that position, whether or not it still stands. */
void answer(App *app, unsigned position, Point point);
void fail_to_answer(App *app, unsigned position, const char *text);
/* Writes of the kinds that have their bit here fail, until the next app. */
extern unsigned failing_writes;
/* The writes that have been made since the last app began, by WriteKind. */
extern int writes_made[WRITE_PROGRESS + 1];
/* Empties the queue, making the writes on the way, and returns how many of the kind it held. */
int take_effects(App *app, EffectKind kind);
/* Valid until the next call. */
const PlayWords *words_of(const App *app);
/* Presses the step's button with that label, which must be there. */
void choose(App *app, const char *label);
bool has_notice(const App *app, const char *part);

#endif

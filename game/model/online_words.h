/* What the play screen says of an online match, beyond what it says of any. */
#ifndef GAME_MODEL_ONLINE_WORDS_H
#define GAME_MODEL_ONLINE_WORDS_H

#include "engine/net/online.h"
#include "game/model/play_words.h"

void online_words(const OnlineSnapshot *online, bool can_set_aside, PlayWords *words);

#endif

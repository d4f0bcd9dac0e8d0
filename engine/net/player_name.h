/* The name that a player gives in an online match. */
#ifndef ENGINE_NET_PLAYER_NAME_H
#define ENGINE_NET_PLAYER_NAME_H

#include "engine/base/problem.h"

enum { PLAYER_NAME_CHARACTERS = 32, PLAYER_NAME_SIZE = 4 * PLAYER_NAME_CHARACTERS + 1 };

/* At most that many characters of UTF-8, with no controls. It may be empty. */
bool player_name_check(const char *name, Problem *problem);

#endif

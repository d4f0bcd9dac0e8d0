/* For the formats that hold one line of moves in turn, Black's first. */
#ifndef ENGINE_RECORDS_FORMATS_FLATTEN_H
#define ENGINE_RECORDS_FORMATS_FLATTEN_H

#include "engine/records/formats/losses.h"

/* Makes `flat` the replay's moves on an empty board, and adds a sentence to `losses` for all else.
 * False if no such moves give its start position. */
bool flatten(const Replay *replay, Capacity capacity, Game *flat, GPtrArray *losses);

#endif

/* The tags before the moves in PlayOK's text. They name the seats: "Black" is whoever began. */
#ifndef ENGINE_RECORDS_FORMATS_MOVES_PLAYOK_H
#define ENGINE_RECORDS_FORMATS_MOVES_PLAYOK_H

#include "engine/records/formats/reader.h"

/* Moves past them. Fails unless they say that the game is five in a row. */
bool playok_read_tags(Reader *reader, const char **at);
/* For a game in which whoever began ended with White: turns the names and the result round. */
void playok_swap_seats(GameTree *tree);

#endif

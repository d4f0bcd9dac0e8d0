/* Reads and writes the files that the player names in Study. Failures become notices. */
#ifndef GAME_SERVICES_STUDY_RECORDS_H
#define GAME_SERVICES_STUDY_RECORDS_H

#include "game/services/port.h"

/* All zero if there is no such file. Take it before reading, and after writing. */
FileStamp study_file_stamp(const char *path);
bool study_open_path(const Port *port, const char *path);
void study_open_puzzles(const Port *port, const char *path);
/* At the position shown. `index` is of its occurrences. */
void study_open_own_game(const Port *port, int index);
/* Whether Review, which shows one line of one game, would hide much of the record or have nothing
 * to step through. */
bool study_suits(const Replay *replay);
/* Takes the replay, which must be its collection's only owner. `path` may be NULL. */
void study_open_replay(const Port *port, Replay *replay, const char *path);

/* All of it, as SGF. Any thread. */
bool collection_save(Collection *collection, const char *path, Problem *problem);
/* Where the mode leaves a question to ask, it only reports that. */
void study_save_path(const Port *port, const char *path, SaveMode mode);
/* A name from the plain list: a folder to look into, or a file to open or save. */
void study_pick_path(const Port *port, const char *name);

#endif

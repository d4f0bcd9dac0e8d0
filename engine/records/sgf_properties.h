/* What the properties on an SGF game's main line mean. sgf_read.c finds them. */
#ifndef ENGINE_RECORDS_SGF_PROPERTIES_H
#define ENGINE_RECORDS_SGF_PROPERTIES_H

#include "engine/records/reader.h"

typedef struct {
    char name[4];      /* in upper case; empty if it is too long to be one of ours */
    const char *at;    /* where the name starts */
    const char *value; /* still escaped; it ends at a ']' */
    size_t length;
} SgfValue;

/* Zero it, but for the reader. */
typedef struct {
    Reader *reader;
    bool says_go;
    bool has_komi;
    const char *edited_at; /* stones were added or removed in mid-game: later moves are ignored */
    const char *player_at;
    Stone player; /* to move after the setup, if the file says */
    int setup_count[2];
    ReadMove setup[2][BOARD_MAX_POINTS / 2]; /* black's and white's */
} SgfGame;

bool sgf_take_value(SgfGame *game, const SgfValue *value);
bool sgf_end_game(SgfGame *game);

#endif

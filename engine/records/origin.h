/* What the game notes about a round that it keeps. Only SGF holds it. */
#ifndef ENGINE_RECORDS_ORIGIN_H
#define ENGINE_RECORDS_ORIGIN_H

#include "engine/rules/match.h"

typedef enum {
    KIND_OTHER, /* not kept by the game: somebody else's file, or the arena's */
    KIND_MATCH,
    KIND_ONLINE,
    KIND_WATCHED,
    KIND_PRACTICE,
} RecordKind;

typedef struct {
    RecordKind kind;
    RoundStamp stamp;
    Stone person; /* the colour of the person at this window (seat one in a match), or STONE_NONE */
    int take_backs;
    int opponent_count;
    char opponents[ROUND_OPPONENTS_MAX][ID_SIZE];
} RecordOrigin;

/* All zero unless the text is an origin of a version that is known. */
RecordOrigin origin_parse(const char *text);
/* To be freed. */
char *origin_text(const RecordOrigin *origin);

#endif

/* What has yet to reach the disk. A write stays here until it has been made. */
#ifndef GAME_MODEL_WRITES_H
#define GAME_MODEL_WRITES_H

#include "engine/records/library.h"
#include "game/model/session.h"

typedef enum { WRITE_MATCH, WRITE_SETTINGS, WRITE_KEEP, WRITE_WITHDRAW, WRITE_PROGRESS } WriteKind;

/* The match, the settings and the progress are written as they are by then. */
typedef struct {
    WriteKind kind;
    bool matters;         /* the player would miss it, so quitting without it asks first */
    RoundStamp stamp;     /* of the round to keep or withdraw */
    FinishedRound *round; /* to keep */
    Problem failure;      /* of the last attempt; empty before the first */
} Write;

/* All zero is empty. */
typedef struct {
    int count;
    Write *items; /* in the order in which they must be made */
} Writes;

/* Goes last, in place of any earlier write to the same file. Takes over `write.round`. */
void writes_add(Writes *writes, Write write);
void writes_remove(Writes *writes, int index);
void writes_free(Writes *writes);

#endif

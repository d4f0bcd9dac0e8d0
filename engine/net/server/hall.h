/* The match service: every change to a match goes through here. One thread at a time. */
#ifndef ENGINE_NET_SERVER_HALL_H
#define ENGINE_NET_SERVER_HALL_H

#include "engine/net/server/database.h"
#include "engine/net/server/secret.h"

typedef struct {
    Database *database;
    int open_matches;
    int max_open_matches;
    bool storage_failing; /* so that a full disk is logged once, not for each move */
    /* Told of each change once it is stored. */
    void (*changed)(void *context, const HallMatch *match);
    void *context;
    void (*log)(const char *sentence); /* may be NULL */
} Hall;

typedef enum { HALL_DONE, HALL_FULL, HALL_FAILED } HallStatus;

/* `opponent` is an AI's id, or "". */
HallStatus hall_create(Hall *hall, const char *opponent, HallMatch *match,
                       Secret tickets[SLOT_COUNT], Problem *problem);
/* Stores a changed match that is still in play, or that was before the change. */
bool hall_store_play(Hall *hall, const HallMatch *match, Problem *problem);
/* Stores a change that neither ends a match nor starts one. */
bool hall_store(Hall *hall, const HallMatch *match, Problem *problem);
/* Records the answer, and starts the next match if both sides now want it. */
HallStatus hall_answer_rematch(Hall *hall, HallMatch *match, int slot, Rematch answer,
                               Problem *problem);
void hall_expire(Hall *hall);
void hall_log(const Hall *hall, const char *format, ...) PRINTF_LIKE(2, 3);

#endif

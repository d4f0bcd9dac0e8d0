/* Keeps the study in hand in the state folder, so that it outlasts a kill. study.ini has the
 * cursor and the recent files, and names the SGF file that holds any unsaved games. There are two
 * such names, used in turn, so that a kill between the two writes cannot mismatch them. */
#ifndef GAME_SERVICES_STUDY_DRAFT_H
#define GAME_SERVICES_STUDY_DRAFT_H

#include "game/services/port.h"

/* All zero is idle. */
typedef struct {
    bool enabled; /* only one window may write it */
    Job job;
    int64_t next_write;
    Problem reported;

    /* What is on the disk, or on its way there. */
    char *index_text;
    unsigned document_id, history_state;
    bool has_games;
    int slot;

    Collection *snapshot; /* for the job to write, or NULL */
    bool written;
    Problem problem;
} Draft;

/* Sends the model what the last run left, which may be nothing. */
void draft_restore(Draft *draft, const Port *port);
/* Starts writing if the study has changed. */
void draft_sync(Draft *draft, const Port *port);
/* Writes what is left, and waits for it. */
void draft_stop(Draft *draft, const Port *port);

#endif

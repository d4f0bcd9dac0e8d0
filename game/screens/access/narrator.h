/* Compares each frame with the last, and words what a player who cannot see it has to be told. */
#ifndef GAME_SCREENS_ACCESS_NARRATOR_H
#define GAME_SCREENS_ACCESS_NARRATOR_H

#include "game/screens/ui.h"

typedef struct {
    GHashTable *told; /* the texts of the last frame that are said when they appear */
    int place;
    Board stones; /* of size 0 if there was no board */
    const char *focus;
    char *setting; /* the group that has the focus and a value, in words */
    int event_count, time_left_ms;
} Narrator;

void narrator_init(Narrator *narrator);
void narrator_free(Narrator *narrator);
/* What to say now, to be freed; or NULL. It takes what a key has asked to hear from `ui`. */
char *narrator_follow(Narrator *narrator, Ui *ui);

#endif

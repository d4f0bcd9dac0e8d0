/* The online matches that a restart can take up. Reading them needs no module. */
#ifndef ENGINE_NET_SAVED_ONLINE_H
#define ENGINE_NET_SAVED_ONLINE_H

#include "engine/net/online.h"

#include <glib.h>

enum { SAVED_ONLINE_KEY_SIZE = 17 };

typedef struct {
    char key[SAVED_ONLINE_KEY_SIZE];
    int64_t time; /* when it was last opened or closed, in seconds since 1970 */
    bool set_aside;
    bool hosting;
    OnlineReach reach;
    Terms terms;
    char opponent_name[PLAYER_NAME_SIZE];
    Problem unreadable; /* why it cannot be resumed, or empty; it then counts as set aside */
} SavedOnline;

/* Of SavedOnline, newest first. At a start, resume the first unless it is set aside. */
GArray *saved_online_list(const char *folder);
/* Deletes one that is not open, without telling the other side. */
bool saved_online_forget(const char *folder, const char *key, Problem *problem);

#endif

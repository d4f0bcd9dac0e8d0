/* What the window stores of an online match: FOLDER/KEY/match.ini, beside the database of one that
 * it serves itself. The file holds tickets, so only its owner may read it. */
#ifndef ENGINE_NET_ONLINE_FILE_H
#define ENGINE_NET_ONLINE_FILE_H

#include "engine/net/invitation.h"
#include "engine/net/saved_online.h"

typedef struct {
    SavedOnline about;
    Invitation own;
    Invitation guest; /* a host's */
    int port;         /* of the server in the window */
} OnlineFile;

/* Of a file in the match's folder, or with NULL of that folder. To be freed. */
char *online_file_path(const char *folder, const char *key, const char *name);
bool online_file_make_folder(const char *folder, const char *key, Problem *problem);
/* False if there is none. One that cannot be used gives true, and says why in `unreadable`. */
bool online_file_load(const char *folder, const char *key, OnlineFile *file);
bool online_file_save(const char *folder, const OnlineFile *file, Problem *problem);

#endif

/* What the online module exports. It is private: the window and the module are built together. */
#ifndef ENGINE_NET_PEER_MODULE_H
#define ENGINE_NET_PEER_MODULE_H

#include "engine/net/online.h"

#include <fiveline/plugin.h>

#define ONLINE_MODULE_NAME "fiveline-online"
#define ONLINE_MODULE_ENTRY "fiveline_online_module"

typedef struct {
    const char *version;
    Online *(*host)(OnlineReach reach, OnlineWake wake, void *context, Problem *problem);
    Online *(*join)(const char *invitation, OnlineWake wake, void *context, Problem *problem);
    void (*snapshot)(Online *online, OnlineSnapshot *snapshot);
    bool (*play)(Online *online, Point point);
    void (*leave)(Online *online);
    void (*rematch)(Online *online);
    void (*close)(Online *online);
} OnlineModule;

FIVELINE_EXPORT const void *fiveline_online_module(void);

#endif

/* What the online module exports. It is private: the window and the module are built together. */
#ifndef ENGINE_NET_PEER_MODULE_H
#define ENGINE_NET_PEER_MODULE_H

#include "engine/net/online.h"

#include <fiveline/plugin.h>

#define ONLINE_MODULE_NAME "fiveline-online"
#define ONLINE_MODULE_ENTRY "fiveline_online_module"

typedef struct {
    const char *version;
    Online *(*host)(const OnlineOffer *offer, const OnlineOptions *options, Problem *problem);
    Online *(*join)(const char *invitation, const OnlineOptions *options, Problem *problem);
    Online *(*resume)(const char *key, const OnlineOptions *options, Problem *problem);
    void (*snapshot)(Online *online, OnlineSnapshot *snapshot);
    void (*accept)(Online *online);
    bool (*act)(Online *online, Event event);
    void (*answer_draw)(Online *online, bool wanted);
    void (*rematch)(Online *online);
    void (*close)(Online *online, OnlineParting parting);
} OnlineModule;

FIVELINE_EXPORT const void *fiveline_online_module(void);

#endif

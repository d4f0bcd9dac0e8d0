#include "engine/net/online.h"

#include "engine/base/i18n.h"
#include "engine/net/peer/module.h"
#include "engine/os/private_module.h"

static const OnlineModule *module;

static bool load(Problem *problem)
{
    Problem cause;
    if (!module)
        module = private_module_load(ONLINE_MODULE_NAME, ONLINE_MODULE_ENTRY, &cause);
    return module || FAIL(problem, _("Online play is not available: %s."), cause.text);
}

Online *online_host(OnlineReach reach, OnlineWake wake, void *context, Problem *problem)
{
    return load(problem) ? module->host(reach, wake, context, problem) : NULL;
}

Online *online_join(const char *invitation, OnlineWake wake, void *context, Problem *problem)
{
    return load(problem) ? module->join(invitation, wake, context, problem) : NULL;
}

void online_snapshot(Online *online, OnlineSnapshot *snapshot)
{
    module->snapshot(online, snapshot);
}

bool online_play(Online *online, Point point)
{
    return module->play(online, point);
}

void online_leave(Online *online)
{
    module->leave(online);
}

void online_rematch(Online *online)
{
    module->rematch(online);
}

void online_close(Online *online)
{
    if (online)
        module->close(online);
}

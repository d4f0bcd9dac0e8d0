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

Online *online_host(const OnlineOffer *offer, const OnlineOptions *options, Problem *problem)
{
    return load(problem) ? module->host(offer, options, problem) : NULL;
}

Online *online_join(const char *invitation, const OnlineOptions *options, Problem *problem)
{
    return load(problem) ? module->join(invitation, options, problem) : NULL;
}

Online *online_resume(const char *key, const OnlineOptions *options, Problem *problem)
{
    return load(problem) ? module->resume(key, options, problem) : NULL;
}

void online_snapshot(Online *online, OnlineSnapshot *snapshot)
{
    module->snapshot(online, snapshot);
}

void online_accept(Online *online)
{
    module->accept(online);
}

bool online_act(Online *online, Event event)
{
    return module->act(online, event);
}

void online_answer_draw(Online *online, bool wanted)
{
    module->answer_draw(online, wanted);
}

void online_rematch(Online *online)
{
    module->rematch(online);
}

void online_close(Online *online, OnlineParting parting)
{
    if (online)
        module->close(online, parting);
}

#include "engine/net/online.h"

#include "engine/net/session/module.h"
#include "engine/os/library.h"
#include "engine/os/path.h"

#include <string.h>

/* Never unloaded: libcurl and its TLS library do not survive that. */
static const OnlineModule *module;

static bool load(Problem *problem)
{
    if (module)
        return true;
    Path name = path_format(ONLINE_MODULE_NAME "%s", PATH_LIBRARY_SUFFIX);
    Path path = path_join(path_private_folder().text, name.text);
    Problem cause;
    Library *library = library_open(path.text, &cause);
    if (!library)
        return FAIL(problem, "Online play is not available: %s: %s.", path.text, cause.text);
    LibraryFunction entry = library_function(library, ONLINE_MODULE_ENTRY);
    const OnlineModule *found = entry ? ((const OnlineModule *(*)(void))entry)() : NULL;
    if (!found || strcmp(found->version, FIVELINE_VERSION) != 0) {
        library_close(library);
        return FAIL(problem, "Online play is not available: %s is from another version.",
                    path.text);
    }
    module = found;
    return true;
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

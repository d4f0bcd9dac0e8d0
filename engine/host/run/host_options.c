#include "engine/host/run/host_options.h"

static HostOptions host_options;

void host_configure(HostOptions options)
{
    host_options = options;
}

bool host_isolates(Origin origin)
{
    return origin != ORIGIN_BUNDLED && !host_options.no_isolation;
}

bool host_logs_to_stderr(void)
{
    return host_options.log_to_stderr;
}

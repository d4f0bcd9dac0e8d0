#include "engine/host/run/host_options.h"

#include "engine/host/run/supervisor.h"

enum { START_LIMIT_MS = 15000 };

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

int host_start_limit_ms(void)
{
    return host_options.start_ms ? host_options.start_ms : START_LIMIT_MS;
}

int host_load_limit_ms(void)
{
    return MAX(LOAD_LIMIT_MS, host_options.start_ms);
}

int host_first_move_ms(void)
{
    return host_options.first_move_ms;
}

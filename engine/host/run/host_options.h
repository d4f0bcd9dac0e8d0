/* What the command line says about running plugins. */
#ifndef ENGINE_HOST_RUN_HOST_OPTIONS_H
#define ENGINE_HOST_RUN_HOST_OPTIONS_H

#include "engine/host/catalog/entry.h"

/* For the whole process: call it before the first scan or player, or not at all. */
typedef struct {
    bool no_isolation;  /* --no-isolation: every library runs in this process, for a debugger */
    bool log_to_stderr; /* --log: besides plugins.log in the state folder */
} HostOptions;
void host_configure(HostOptions options);

bool host_isolates(Origin origin);
bool host_logs_to_stderr(void);

#endif

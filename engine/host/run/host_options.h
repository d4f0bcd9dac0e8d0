/* What the command line says about running plugins. */
#ifndef ENGINE_HOST_RUN_HOST_OPTIONS_H
#define ENGINE_HOST_RUN_HOST_OPTIONS_H

#include "engine/host/catalog/entry.h"

/* For the whole process: call it before the first scan or player, or not at all. */
typedef struct {
    bool no_isolation;  /* --no-isolation: every library runs in this process, for a debugger */
    bool log_to_stderr; /* --log: besides plugins.log in the state folder */
    int start_ms;       /* --start-time, or 0 */
    int first_move_ms;  /* --first-move-time: what the first move of a game may take on top */
} HostOptions;
void host_configure(HostOptions options);

bool host_isolates(Origin origin);
bool host_logs_to_stderr(void);
/* For create, or a Gomocup program's START. */
int host_start_limit_ms(void);
/* To open a library and list what it holds. */
int host_load_limit_ms(void);
int host_first_move_ms(void);

#endif

/* The flags of every command that runs an AI. */
#ifndef GAME_CLI_HOST_FLAGS_H
#define GAME_CLI_HOST_FLAGS_H

#include "engine/base/flags.h"
#include "engine/host/run/player.h"

/* Two entries of a flag table, which fill a HostOptions for host_configure. */
#define HOST_FLAGS(options)                                                                        \
    FLAG_SWITCH("--log", &(options)->log_to_stderr, "show what plugins log"),                      \
        FLAG_SWITCH("--no-isolation", &(options)->no_isolation,                                    \
                    "run plugins in this process, for a debugger")

#define AI_HELP                                                                                    \
    "An AI is an id, a plugin's path or pbrain:PATH. Options follow an id or a\n"                  \
    "plugin's path, as in master:strength=3,threads=2."

#endif

/* The flags of every command that runs an AI. */
#ifndef GAME_CLI_HOST_FLAGS_H
#define GAME_CLI_HOST_FLAGS_H

#include "engine/base/flags.h"
#include "engine/host/run/player.h"

enum { TURN_MAX_MS = 3600000 };

/* Two entries of a flag table, which fill a HostOptions for host_configure. */
#define HOST_FLAGS(options)                                                                        \
    FLAG_SWITCH("--log", &(options)->log_to_stderr, "show what plugins log"),                      \
        FLAG_SWITCH("--no-isolation", &(options)->no_isolation,                                    \
                    "run plugins in this process, for a debugger")

/* Two more, for the commands that hold an AI to a time. */
#define ALLOWANCE_FLAGS(options)                                                                   \
    FLAG_INT("--start-time", "MS", &(options)->start_ms, 1, TURN_MAX_MS,                           \
             "what an AI may take to start (default 15000)"),                                      \
        FLAG_INT("--first-move-time", "MS", &(options)->first_move_ms, 0, TURN_MAX_MS,             \
                 "extra time for its first move of a game (default 0)")

#define AI_HELP                                                                                    \
    "An AI is an id, a plugin's path, a script or pbrain:PATH. Options follow an id\n"             \
    "or a plugin's path, as in master:strength=3,threads=2."

#endif

#include "game/cli/network/module.h"

const void *fiveline_network_commands(void)
{
    static const NetworkCommands commands = {FIVELINE_VERSION, run_serve, run_bot};
    return &commands;
}

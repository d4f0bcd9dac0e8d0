#include "engine/os/private_module.h"
#include "game/cli/commands.h"
#include "game/cli/network/module.h"
#include "game/cli/output.h"

static const NetworkCommands *load(void)
{
    Problem problem;
    const NetworkCommands *commands =
        private_module_load(COMMANDS_MODULE_NAME, COMMANDS_MODULE_ENTRY, &problem);
    if (!commands)
        output_error("the network commands are not available: %s", problem.text);
    return commands;
}

int command_serve(int argc, char **argv)
{
    const NetworkCommands *commands = load();
    return commands ? commands->serve(argc, argv) : EXIT_BAD_INPUT;
}

int command_bot(int argc, char **argv)
{
    const NetworkCommands *commands = load();
    return commands ? commands->bot(argc, argv) : EXIT_BAD_INPUT;
}

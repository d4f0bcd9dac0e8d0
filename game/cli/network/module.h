/* The commands that use the network, as a private module: the others start without its libraries.
 */
#ifndef GAME_CLI_NETWORK_MODULE_H
#define GAME_CLI_NETWORK_MODULE_H

#include <fiveline/plugin.h>

#define COMMANDS_MODULE_NAME "fiveline-network-commands"
#define COMMANDS_MODULE_ENTRY "fiveline_network_commands"

typedef struct {
    const char *version;
    int (*serve)(int argc, char **argv);
    int (*bot)(int argc, char **argv);
} NetworkCommands;

FIVELINE_EXPORT const void *fiveline_network_commands(void);

int run_serve(int argc, char **argv);
int run_bot(int argc, char **argv);

#endif

/* The commands of fiveline-cli, one file each, listed in main.c. argv[0] is the command's name,
 * and the result is the exit status. */
#ifndef GAME_CLI_COMMANDS_H
#define GAME_CLI_COMMANDS_H

#include "engine/base/flags.h"

int command_analyze(int argc, char **argv);
int command_bench(int argc, char **argv);
int command_check(int argc, char **argv);
int command_bot(int argc, char **argv);
int command_convert(int argc, char **argv);
int command_puzzles(int argc, char **argv);
int command_evaluate(int argc, char **argv);
int command_solve(int argc, char **argv);
int command_move(int argc, char **argv);
int command_new(int argc, char **argv);
int command_pack(int argc, char **argv);
int command_install(int argc, char **argv);
int command_plugins(int argc, char **argv);
int command_serve(int argc, char **argv);
int command_status(int argc, char **argv);
int command_arena(int argc, char **argv);
int command_tournament(int argc, char **argv);

#endif

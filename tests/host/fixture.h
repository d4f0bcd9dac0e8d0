/* Installs misbehaving plugins in a scratch home. */
#ifndef TESTS_HOST_FIXTURE_H
#define TESTS_HOST_FIXTURE_H

#include "engine/host/catalog/catalog.h"
#include "engine/host/run/player.h"
#include "engine/os/paths.h"
#include "tests/scratch.h"

/* These texts last for the whole run. */
const char *formatted(const char *format, ...) G_GNUC_PRINTF(1, 2);
const char *log_path(void);
/* A file in the folder of the test programs. */
const char *beside_tests(const char *name);
const char *user_plugin_path(const char *name);
/* A copy of rogue.c with that id, as NAME.so among the user's plugins. */
const char *install_rogue_as(const char *id, const char *name);
const char *install_rogue(const char *id);

/* Neither may fail. The player has not started. */
AiEntry resolve(const char *spec);
Player *open_player(const char *spec);

/* On 15x15. Returns the move's name, or "KIND: sentence" for a fault. A turn that
 * has a game is asked about that. */
Problem ask(Player *player, const char *moves);
Problem ask_turn(Player *player, const char *moves, Turn turn);

void assert_contains(const char *text, const char *part);
void assert_file_contains(const char *path, const char *part);

#endif

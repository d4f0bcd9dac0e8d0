/* Connects the model to files, plugins, threads and the network: effects go out, and messages come
 * back. Call it from one thread. */
#ifndef GAME_SERVICES_SERVICES_H
#define GAME_SERVICES_SERVICES_H

#include "game/services/analyser.h"
#include "game/services/installer.h"
#include "game/services/launch.h"
#include "game/services/link.h"
#include "game/services/lister.h"
#include "game/services/puzzle_solver.h"
#include "game/services/scanner.h"
#include "game/services/storage.h"
#include "game/services/study/services.h"
#include "game/services/theme_loader.h"
#include "game/services/thinker.h"

typedef struct {
    App app;
    Port port;
    bool changed;      /* since services_sync last said so */
    int64_t next_look; /* at the plugin and theme folders */

    Storage storage;
    Thinker thinker;
    Scanner scanner;
    ThemeLoader theme_loader;
    Installer installer;
    Lister lister;
    Analyser analyser;
    OnlineLink link;
    PuzzleSolver puzzle_solver;
    StudyServices study;
} Services;

/* `services` is zero. Returns false if the chosen theme could not be loaded at once. */
bool services_start(Services *services, const Launch *launch, Wake wake, LookHooks hooks);
/* Moves the app's clocks on to the present. */
void services_read_clock(Services *services);
/* Performs effects until it meets one for the front end, and returns that. */
bool services_next_effect(Services *services, Effect *effect);
/* Passes on what background work has found. Returns whether the app changed. */
bool services_sync(Services *services);
int64_t services_next_sync(const Services *services);
/* Call after each frame that reaches the screen. */
void services_frame_shown(Services *services);
/* Tries once more to write what is waiting, and says on standard error what it could not. */
void services_stop(Services *services);

/* A record, or a theme or an AI to install. Anything else gets a notice. */
void services_open_path(Services *services, const char *path);
/* The same from the command line, whose --rule overrides a record's own. Returns whether it opened.
 */
bool services_open_operand(Services *services, const Launch *launch, const char *path);
/* Pasted or dropped text: an invitation, a record or a file's name. */
void services_open_text(Services *services, const char *text);

#endif

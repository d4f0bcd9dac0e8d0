/* Connects the app to files, plugins, threads and the network. Call it from one thread. */
#ifndef GAME_SERVICES_SERVICES_H
#define GAME_SERVICES_SERVICES_H

#include "game/services/storage.h"
#include "game/services/theme_loader.h"
#include "game/services/thinker.h"

/* The command line. Zero means that a flag was not given. */
typedef struct {
    const char *config, *ai, *theme;
    int size;
    bool new_match;
    bool for_picture; /* write nothing, and have every plugin ready at once */
} Launch;

typedef struct {
    App app;
    Wake wake;
    Storage storage;
    Thinker thinker;
    ThemeLoader theme_loader;

    Job scan_job;
    Settings scan_settings;
    Catalog scanned;
    uint64_t catalog_stamp;
    int64_t next_poll;

    Job library_job;
    bool library_stale;
    Path library_folder;
    GameLibrary listed;
    Problem library_problem;

    ReviewJob *review;
    Online *online;
    atomic_bool news; /* from either of those two */
} Services;

/* `services` is zero. Returns false if the chosen theme could not be loaded at once. */
bool services_start(Services *services, const Launch *launch, Wake wake, LookHooks hooks);
/* Moves the app's clocks on to the present. */
void services_read_clock(Services *services);
/* Performs effects until it meets one for the front end, and returns that. */
bool services_next_effect(Services *services, Effect *effect);
/* Starts and collects background work. Returns whether the app changed. */
bool services_sync(Services *services);
int64_t services_next_sync(const Services *services);
void services_stop(Services *services);

/* Looks for plugins and themes now. Until it has, none is reported missing. */
void services_rescan(Services *services);
void services_join(Services *services, const char *invitation);

/* A record, or a theme folder to install. Returns false, with a warning, if it is neither. */
bool services_open_path(Services *services, const char *path);
/* Pasted or dropped text: an invitation, a record or a file's name. */
void services_open_text(Services *services, const char *text);

#endif

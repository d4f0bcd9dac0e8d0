/* Keeps the look in step with the chosen theme and its files, and loads the previews. */
#ifndef GAME_SERVICES_THEME_LOADER_H
#define GAME_SERVICES_THEME_LOADER_H

#include "game/model/app.h"
#include "game/services/job.h"

/* What only the front end can do for a look. */
typedef struct {
    /* App.look or App.previews has been replaced. */
    void (*replaced)(void *context);
    void *context;
} LookHooks;

typedef struct Preview Preview;

typedef struct {
    LookHooks hooks;
    char worn[ID_SIZE]; /* the theme in App.look; empty while the default stands in */

    Job job;
    ThemeEntry tried; /* the last theme loaded, or being loaded */
    uint64_t tried_stamp;
    char missing[ID_SIZE];
    bool loaded;
    Look look;
    Problem problem;

    bool previews_current;
    int previews_started;
    Preview *previews; /* one for each of App.previews */
} ThemeLoader;

/* Gives the app its first look. Somebody else's theme gets only a moment, unless `patient`, and
 * follows when it is ready. Returns false if the look is not the chosen one. */
bool theme_loader_start(ThemeLoader *theme_loader, App *app, bool patient, Wake wake);
/* With `poll` it also looks for edited files. Returns whether the app changed. */
bool theme_loader_sync(ThemeLoader *theme_loader, App *app, bool poll, Wake wake);
/* Call when the catalog's themes have changed. */
void theme_loader_drop_previews(ThemeLoader *theme_loader, App *app);
void theme_loader_stop(ThemeLoader *theme_loader, App *app);

#endif

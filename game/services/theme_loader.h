/* Keeps the look in step with the chosen theme and its files, and loads the previews. It owns
 * them: the model only borrows. */
#ifndef GAME_SERVICES_THEME_LOADER_H
#define GAME_SERVICES_THEME_LOADER_H

#include "engine/host/catalog/art.h"
#include "game/services/port.h"

/* What only the front end can do for a look. */
typedef struct {
    /* App.look or App.previews has been replaced. */
    void (*replaced)(void *context);
    void *context;
    /* Takes up the `language` setting, and returns whether that changed the language. May be NULL.
     */
    bool (*speak)(void *context, const char *language);
} LookHooks;

typedef struct Preview Preview;

typedef struct {
    LookHooks hooks;
    Look worn_look;
    char worn[ID_SIZE]; /* its theme; empty while the default stands in */
    bool drawn;         /* and the model has been told so */

    Job job;
    ThemeEntry tried; /* the last theme loaded, or being loaded */
    uint64_t tried_stamp;
    ArtUse tried_use;
    char missing[ID_SIZE];
    bool loaded;
    Look look;
    Problem problem;

    bool previews_current;
    int preview_count, previews_started;
    Preview *previews;
    Look *preview_looks; /* each is blank until its preview is done */
} ThemeLoader;

/* Gives the app its first look. Somebody else's theme gets only a moment, unless `patient`, and
 * follows when it is ready. Returns false if the look is not the chosen one. */
bool theme_loader_start(ThemeLoader *theme_loader, const Port *port, LookHooks hooks, bool patient);
/* With `poll` it also looks for edited files. */
void theme_loader_sync(ThemeLoader *theme_loader, const Port *port, bool poll);
void theme_loader_frame_shown(ThemeLoader *theme_loader, const Port *port);
/* Call when the catalog's themes have changed. */
void theme_loader_drop_previews(ThemeLoader *theme_loader, const Port *port);
void theme_loader_stop(ThemeLoader *theme_loader, const Port *port);

#endif

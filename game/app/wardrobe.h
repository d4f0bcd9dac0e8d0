/* Keeps the look in step with the chosen theme and its files, and loads the previews. */
#ifndef GAME_APP_WARDROBE_H
#define GAME_APP_WARDROBE_H

#include "game/app/app.h"
#include "game/app/job.h"

/* What only the front end can do for a look. */
typedef struct {
    /* Whether its files can be decoded. */
    bool (*check)(const Look *look, Problem *problem);
    /* App.look or App.previews has been replaced. */
    void (*replaced)(void *context);
    void *context;
} LookHooks;

typedef struct {
    LookHooks hooks;

    Job job;
    ThemeEntry tried; /* the last theme loaded, or being loaded */
    uint64_t tried_stamp;
    char missing[ID_SIZE];
    bool loaded;
    Look look;
    Problem problem;

    Job preview_job;
    bool previews_current;
    int preview_count;
    ThemeEntry *preview_themes;
    Look *previews;
} Wardrobe;

/* Loads the first look at once. Returns false if it is not the chosen one. */
bool wardrobe_start(Wardrobe *wardrobe, App *app);
/* With `poll` it also looks for edited files. Returns whether the app changed. */
bool wardrobe_sync(Wardrobe *wardrobe, App *app, bool poll, Wake wake);
/* Call when the catalog's themes have changed. */
void wardrobe_drop_previews(Wardrobe *wardrobe, App *app);
void wardrobe_stop(Wardrobe *wardrobe, App *app);

#endif

/* What the window keeps on disk: the match, the settings and finished rounds. */
#ifndef GAME_SERVICES_STORAGE_H
#define GAME_SERVICES_STORAGE_H

#include "engine/base/file.h"
#include "game/model/app.h"

/* Whether a table's round is in the games folder. */
typedef struct {
    bool kept;
    RoundStamp stamp;
} Shelved;

typedef struct {
    FileLock *lock;
    bool saves_match, saves_others;
    Settings saved_settings; /* with the flags applied, so that they are never written */
    Shelved match, side;
    Problem last_failure;
} Storage;

Path storage_folder(const App *app, Folder folder);

/* Returns whether there is a saved match to resume. With `read_only` nothing is ever written. */
bool storage_start(Storage *storage, App *app, bool read_only, Match *saved);
void storage_save_match(Storage *storage, App *app);
void storage_save_settings(Storage *storage, App *app);
/* Keeps a round that has just been decided, and withdraws one that has been taken back. */
void storage_shelve(Storage *storage, App *app);
void storage_stop(Storage *storage);

#endif

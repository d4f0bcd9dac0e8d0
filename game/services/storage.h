/* What the window keeps on disk: the match, the settings, progress and finished rounds. */
#ifndef GAME_SERVICES_STORAGE_H
#define GAME_SERVICES_STORAGE_H

#include "engine/os/file.h"
#include "game/services/port.h"

typedef struct {
    FileLock *lock;
    bool saves_match, saves_others, is_second_copy;
    Problem progress_obstacle; /* why the progress file is not this window's to write, if so */
    bool obstacle_told;
    Settings saved_settings; /* with the flags applied, so that they are never written */
    int theme_confirmations;
} Storage;

/* To be freed. */
char *storage_folder(const App *app, Folder folder);

/* Returns whether there is a saved match to resume, and may set the warning. Storage that is not
 * started writes nothing. */
bool storage_start(Storage *storage, Match *saved, Sentence *warning);
void storage_load_progress(Storage *storage, const Port *port);
/* Tries every write that the model has waiting, and reports on them. */
void storage_write(Storage *storage, const Port *port);
void storage_stop(Storage *storage);

#endif

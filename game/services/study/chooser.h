/* Asks for a file's name: with the system's dialog, or else with a list that the window shows. */
#ifndef GAME_SERVICES_STUDY_CHOOSER_H
#define GAME_SERVICES_STUDY_CHOOSER_H

#include "engine/os/desktop/file_dialog.h"
#include "game/services/port.h"

/* All zero is idle. */
typedef struct {
    NativeWindow parent;
    Job job;
    bool saving;
    const char *title;
    char *folder, *name;

    FileDialogAnswer answer;
    char *path;
    Problem problem;
} Chooser;

void chooser_start(Chooser *chooser, const Port *port);
void chooser_collect(Chooser *chooser, const Port *port);
/* Closes any dialog, with no answer. */
void chooser_stop(Chooser *chooser);
/* Sends the model the folder's subfolders and records, or a notice. */
bool chooser_list(const Port *port, const char *folder);

#endif

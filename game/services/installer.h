/* Installs a package without holding up the window. Before an AI it has the model ask. */
#ifndef GAME_SERVICES_INSTALLER_H
#define GAME_SERVICES_INSTALLER_H

#include "engine/host/share/install.h"
#include "engine/os/desktop/file_dialog.h"
#include "game/services/scanner.h"

typedef enum { INSTALLER_IDLE, INSTALLER_TO_ASK, INSTALLER_ASKING } InstallerStage;

typedef struct {
    Job job;
    InstallerStage stage;
    char *path;
    Package *package; /* an AI, from when it is read until the answer has been acted on */
    bool failed;
    Problem question, problem;
    Installed installed;

    Job choosing;
    NativeWindow parent;
    FileDialogAnswer answer;
    char *chosen;
    Problem choice_problem;
} Installer;

/* Opens the system's file dialog, and installs what is chosen there. */
void installer_choose(Installer *installer, const Port *port, NativeWindow parent);
void installer_start(Installer *installer, const Port *port, const char *path);
void installer_answer(Installer *installer, const Port *port, bool agreed);
void installer_collect(Installer *installer, const Port *port, Scanner *scanner);
void installer_stop(Installer *installer);

#endif

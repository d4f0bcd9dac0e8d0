/* The system's Open and Save dialogs: the XDG desktop portal's, or Windows' own. */
#ifndef ENGINE_OS_DESKTOP_FILE_DIALOG_H
#define ENGINE_OS_DESKTOP_FILE_DIALOG_H

#include "engine/base/problem.h"
#include "engine/os/desktop/native_window.h"

#include <stdatomic.h>

typedef struct {
    const char *name;       /* such as "SGF" */
    const char *extensions; /* such as ".sgf" or ".sgf .lib", in any case; NULL for every file */
} FileFilter;

typedef struct {
    bool saving; /* the dialog then asks before it names a file that exists */
    const char *title;
    const char *folder;        /* to start in, or NULL */
    const char *name;          /* to suggest when saving, or NULL */
    const FileFilter *filters; /* the first is chosen at the start */
    int filter_count;
    NativeWindow parent;
    const atomic_bool *stop; /* NULL, or a flag that another thread sets to close the dialog */
} FileDialog;

typedef enum {
    FILE_DIALOG_CHOSEN,
    FILE_DIALOG_UNCONFIRMED, /* with its extension added, it names a file that exists: ask */
    FILE_DIALOG_CANCELLED,
    FILE_DIALOG_UNAVAILABLE, /* this system has none: show a list instead */
    FILE_DIALOG_FAILED,
} FileDialogAnswer;

/* Blocks until the person has chosen, so call it on a thread of its own. The first two answers
 * set `path`, which is absolute and to be freed; the last two set `problem`. A name that was typed
 * for saving with no filter's extension gets the chosen filter's. */
FileDialogAnswer file_dialog_run(const FileDialog *dialog, char **path, Problem *problem);

#endif

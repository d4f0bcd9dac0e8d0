/* What both systems' dialogs do with names. */
#ifndef ENGINE_OS_DESKTOP_FILE_NAME_H
#define ENGINE_OS_DESKTOP_FILE_NAME_H

#include "engine/os/desktop/file_dialog.h"

#include <glib.h>

/* Such as "*.sgf" and "*.lib", or just "*". For g_strfreev. */
GStrv file_filter_patterns(const FileFilter *filter);
/* Makes the path that was chosen under the filter of that index the one to use. */
FileDialogAnswer file_name_complete(const FileDialog *dialog, int filter, char **path);

#endif

#include "engine/os/program.h"

#include "engine/base/i18n.h"
#include "engine/os/paths.h"
#include "engine/os/system.h"

#include <glib.h>

void program_use_language(void)
{
    g_autofree char *folder = path_in(FOLDER_SHARE, "locale");
    g_autofree char *narrow = system_narrow_path(folder);
    g_autofree char *locale = system_display_locale();
    if (narrow)
        i18n_start(narrow, locale);
}

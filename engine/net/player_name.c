#include "engine/net/player_name.h"

#include "engine/base/i18n.h"
#include "engine/base/text.h"

#include <glib.h>
#include <string.h>

bool player_name_check(const char *name, Problem *problem)
{
    g_autofree char *clean = text_clean(name);
    if (strcmp(clean, name) != 0)
        return FAIL(problem, _("A name must be one line of plain text."));
    return g_utf8_strlen(name, -1) <= PLAYER_NAME_CHARACTERS ||
           FAIL(problem,
                ngettext("A name may have at most %d character.",
                         "A name may have at most %d characters.", PLAYER_NAME_CHARACTERS),
                PLAYER_NAME_CHARACTERS);
}

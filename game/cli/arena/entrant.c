#include "game/cli/arena/entrant.h"

#include <glib.h>
#include <stdio.h>
#include <string.h>

enum { NUMBER_ROOM = 8 };

static bool *find_namesakes(const Entrant *entrants, int count)
{
    bool *shared = g_new0(bool, count);
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++)
            if (strcmp(entrants[i].name, entrants[j].name) == 0)
                shared[i] = shared[j] = true;
    return shared;
}

void entrants_name(Entrant *entrants, const char *const *labels, int count)
{
    for (int i = 0; i < count; i++)
        g_strlcpy(entrants[i].name, entrants[i].ai.name, ENTRANT_NAME_SIZE);
    bool *by_ai = find_namesakes(entrants, count);
    for (int i = 0; i < count; i++)
        if (by_ai[i])
            entry_copy_label(entrants[i].name, ENTRANT_NAME_SIZE - NUMBER_ROOM, labels[i]);
    bool *by_label = find_namesakes(entrants, count);
    for (int i = 0; i < count; i++)
        if (by_label[i])
            g_snprintf(strchr(entrants[i].name, '\0'), NUMBER_ROOM, " #%d", i + 1);
    g_free(by_ai);
    g_free(by_label);
}

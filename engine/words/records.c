#include "engine/words/records.h"

#include "engine/base/i18n.h"
#include "engine/base/text.h"

#include <glib.h>
#include <string.h>

/* The result lasts for good, as a translation does. */
static const char *keep(const char *text)
{
    static GMutex lock;
    static GStringChunk *kept;
    g_mutex_lock(&lock);
    if (!kept)
        kept = g_string_chunk_new(256);
    text = g_string_chunk_insert_const(kept, text);
    g_mutex_unlock(&lock);
    return text;
}

const char *player_title(const char *name)
{
    static const char *const GIVEN[] = {N_("You"),      N_("Opponent"), N_("Seat one"),
                                        N_("Seat two"), N_("Rookie"),   N_("Steady"),
                                        N_("Sharp"),    N_("Master"),   NULL};
    if (g_strv_contains(GIVEN, name))
        return i18n_verbatim(name);
    const char *step = strrchr(name, ' ');
    if (!step || !g_ascii_string_to_unsigned(step + 1, 10, 1, 99, NULL, NULL))
        return name;
    g_autofree char *level = g_strndup(name, (gsize)(step - name));
    if (!g_strv_contains(GIVEN, level))
        return name;
    g_autofree char *title = g_strconcat(i18n_verbatim(level), step, NULL);
    return keep(title);
}

DateText date_title(const char *date)
{
    g_autofree char *noon = g_strconcat(date, "T12:00:00Z", NULL);
    g_autoptr(GDateTime) day =
        strlen(date) == strlen("2026-03-01") ? g_date_time_new_from_iso8601(noon, NULL) : NULL;
    /* Translators: a day, as g_date_time_format takes it. Use numbers, not a month's name. */
    g_autofree char *own = day ? g_date_time_format(day, _("%Y-%m-%d")) : NULL;
    DateText title;
    text_copy(title.text, sizeof title.text, own ? own : date);
    return title;
}

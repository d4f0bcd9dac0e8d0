/* First, since it declares an ngettext of its own. */
#include <libintl.h>
#undef ngettext

#include "engine/base/i18n.h"
#include "engine/base/side_names.h"

#include <glib.h>
#include <locale.h>

static const char DOMAIN[] = "fiveline";

static bool started;

/* On Windows gettext asks the system for the locale at every call, and a frame makes many. */
static const char *translate(const char *text)
{
    static GMutex lock;
    static GHashTable *known; /* text -> its translation, or NULL if it has none */
    if (!started)             /* as in a plugin's copy of this file, which would leak the table */
        return dgettext(DOMAIN, text);
    g_mutex_lock(&lock);
    if (!known)
        known = g_hash_table_new(g_str_hash, g_str_equal);
    void *found = NULL;
    if (!g_hash_table_lookup_extended(known, text, NULL, &found)) {
        char *translated = dgettext(DOMAIN, text);
        found = translated == text ? NULL : translated;
        g_hash_table_insert(known, g_strdup(text), found);
    }
    g_mutex_unlock(&lock);
    return found ? found : text;
}

void i18n_start(const char *folder)
{
    /* Not LC_ALL: numbers are read and written with a point everywhere. */
    setlocale(LC_CTYPE, "");
    setlocale(LC_MESSAGES, "");
    bindtextdomain(DOMAIN, folder);
    bind_textdomain_codeset(DOMAIN, "UTF-8");
    started = true;
}

bool i18n_is_started(void)
{
    return started;
}

static const char *usual_side_name(int side)
{
    /* Translators: every form in which your sentences name that side, with | between them and the
     * longest first. A theme that calls the sides X and O has each replaced. */
    static const char *const FORMS[] = {N_("a black stone|a black one|Black|black"),
                                        N_("a white stone|a white one|White|white")};
    return translate(FORMS[side]);
}

const char *i18n_text(const char *text)
{
    return side_names_apply(i18n_verbatim(text), usual_side_name);
}

const char *i18n_verbatim(const char *text)
{
    /* The empty text is the key of a catalogue's header. */
    return text[0] ? translate(text) : text;
}

const char *i18n_in_context(const char *key, const char *text)
{
    const char *translated = translate(key);
    return side_names_apply(translated == key ? text : translated, usual_side_name);
}

const char *i18n_plural(const char *one, const char *many, unsigned long count)
{
    return side_names_apply(dngettext(DOMAIN, one, many, count), usual_side_name);
}

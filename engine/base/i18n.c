/* First, since it declares an ngettext of its own. */
#include <libintl.h>
#undef ngettext

#include "engine/base/i18n.h"

#include <locale.h>

static const char DOMAIN[] = "fiveline";

static bool started;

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

const char *i18n_text(const char *text)
{
    /* The empty text is the key of a catalogue's header. */
    return text[0] ? dgettext(DOMAIN, text) : text;
}

const char *i18n_in_context(const char *key, const char *text)
{
    const char *translated = dgettext(DOMAIN, key);
    return translated == key ? text : translated;
}

const char *i18n_plural(const char *one, const char *many, unsigned long count)
{
    return dngettext(DOMAIN, one, many, count);
}

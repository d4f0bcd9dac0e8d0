/* First, since it declares an ngettext of its own. */
#include <libintl.h>
#undef ngettext

#include "engine/base/i18n.h"
#include "engine/base/side_names.h"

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

static const char *usual_side_name(int side)
{
    /* Translators: every form in which your sentences name that side, with | between them and the
     * longest first. A theme that calls the sides X and O has each replaced. */
    static const char *const FORMS[] = {N_("a black stone|a black one|Black|black"),
                                        N_("a white stone|a white one|White|white")};
    return dgettext(DOMAIN, FORMS[side]);
}

const char *i18n_text(const char *text)
{
    return side_names_apply(i18n_verbatim(text), usual_side_name);
}

const char *i18n_verbatim(const char *text)
{
    /* The empty text is the key of a catalogue's header. */
    return text[0] ? dgettext(DOMAIN, text) : text;
}

const char *i18n_in_context(const char *key, const char *text)
{
    const char *translated = dgettext(DOMAIN, key);
    return side_names_apply(translated == key ? text : translated, usual_side_name);
}

const char *i18n_plural(const char *one, const char *many, unsigned long count)
{
    return side_names_apply(dngettext(DOMAIN, one, many, count), usual_side_name);
}

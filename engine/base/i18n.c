/* First, since it declares an ngettext of its own. */
#include <libintl.h>
#undef ngettext

#include "engine/base/i18n.h"
#include "engine/base/language.h"
#include "engine/base/side_names.h"

#include <glib.h>
#include <locale.h>
#include <string.h>

static const char DOMAIN[] = "fiveline";

/* glibc ignores LANGUAGE under a locale called C or C.*, and the user's own may not be generated.
 * This name is neither, and loads the C.utf8 that comes with glibc. */
static const char NEUTRAL_LOCALE[] = "C_ZZ.UTF-8";

static bool started;
static char system_language[LANGUAGE_CODE_SIZE] = "en";
static char spoken[LANGUAGE_CODE_SIZE] = "en";
static char *foreign_list; /* LANGUAGE as it was found, if the user asks for none of ours */
static GMutex lock;
static GHashTable *known; /* text -> its translation, or NULL if it has none */

/* On Windows gettext asks the system for the locale at every call, and a frame makes many. */
static const char *translate(const char *text)
{
    if (!started) /* as in a plugin's copy of this file, which would leak the table */
        return dgettext(DOMAIN, text);
    g_mutex_lock(&lock);
    if (!known)
        known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    void *found = NULL;
    if (!g_hash_table_lookup_extended(known, text, NULL, &found)) {
        char *translated = dgettext(DOMAIN, text);
        found = translated == text ? NULL : translated;
        g_hash_table_insert(known, g_strdup(text), found);
    }
    g_mutex_unlock(&lock);
    return found ? found : text;
}

static const char *locale_of_environment(void)
{
    static const char *const VARIABLES[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (size_t i = 0; i < G_N_ELEMENTS(VARIABLES); i++) {
        const char *value = g_getenv(VARIABLES[i]);
        if (value && *value)
            return value;
    }
    return NULL;
}

/* The first in a list such as "fr:de_AT" that is ours, or has had a catalogue put into `folder`. */
static bool find_language(const char *list, const char *folder)
{
    g_auto(GStrv) locales = g_strsplit(list ? list : "", ":", -1);
    for (char **locale = locales; *locale; locale++) {
        const Language *language = language_find(*locale);
        (*locale)[strcspn(*locale, "_-.@")] = '\0';
        g_autofree char *catalogue =
            g_build_filename(folder, *locale, "LC_MESSAGES", "fiveline.mo", NULL);
        if (language || g_file_test(catalogue, G_FILE_TEST_EXISTS)) {
            g_strlcpy(system_language, language ? language->code : *locale, sizeof system_language);
            return true;
        }
    }
    return false;
}

void i18n_start(const char *folder, const char *system_locale)
{
    /* Not LC_ALL: numbers are read and written with a point everywhere. */
    setlocale(LC_CTYPE, "");
    const char *own = setlocale(LC_MESSAGES, "");
    if (!own || strcmp(own, "C") == 0 || g_str_has_prefix(own, "C."))
        setlocale(LC_MESSAGES, NEUTRAL_LOCALE);
    bindtextdomain(DOMAIN, folder);
    bind_textdomain_codeset(DOMAIN, "UTF-8");
    const char *list = g_getenv("LANGUAGE");
    const char *locale = locale_of_environment();
    g_strlcpy(system_language, "en", sizeof system_language);
    bool found =
        find_language(list, folder) || find_language(locale ? locale : system_locale, folder);
    g_free(foreign_list);
    foreign_list = found || system_locale ? NULL : g_strdup(list ? list : "");
    started = true;
    i18n_speak(system_language);
}

const char *i18n_system_language(void)
{
    return system_language;
}

void i18n_speak(const char *code)
{
    /* A file manager that we open should not turn English because we lack the user's language. */
    bool as_found = foreign_list && strcmp(code, "en") == 0;
    g_mutex_lock(&lock);
    /* i18n_start has made the variable, and replacing a value does not disturb other threads. */
    g_setenv("LANGUAGE", as_found ? foreign_list : code, TRUE);
    textdomain(textdomain(NULL)); /* makes gettext forget what it has found */
    g_clear_pointer(&known, g_hash_table_unref);
    memmove(spoken, code, MIN(strlen(code) + 1, sizeof spoken - 1));
    g_mutex_unlock(&lock);
    side_names_forget();
}

const char *i18n_language(void)
{
    return spoken;
}

char *i18n_mark_decimals(char *text)
{
    const Language *language = language_find(spoken);
    for (char *dot = text; language && (dot = strchr(dot, '.')); dot++) {
        if (dot > text && g_ascii_isdigit(dot[-1]) && g_ascii_isdigit(dot[1]))
            *dot = language->decimal_mark;
    }
    return text;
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
    g_mutex_lock(&lock); /* against a change of language */
    const char *translated = dngettext(DOMAIN, one, many, count);
    g_mutex_unlock(&lock);
    return side_names_apply(translated, usual_side_name);
}

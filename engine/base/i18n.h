/* Translation of what a player reads. Mark whole sentences; a comment that starts with
 * "Translators:" just above one goes into the catalogue with it. A program that does not call
 * program_use_language stays English. */
#ifndef ENGINE_BASE_I18N_H
#define ENGINE_BASE_I18N_H

#include <stdbool.h>

#define _(text) i18n_text(text)
/* For a table. Pass the entry to _() where it is shown. */
#define N_(text) text
/* For a short text that needs telling apart: C_("colour", "Black"). */
#define C_(context, text) i18n_in_context(context "\004" text, text)
#define ngettext(one, many, count) i18n_plural(one, many, (unsigned long)(count))

/* Takes up the user's language, with the catalogues under the absolute path `folder`. It holds for
 * the whole process, bundled plugins included, and for its children. `system_locale` counts where
 * the environment names no language, and may be NULL. Call it before any thread starts. */
void i18n_start(const char *folder, const char *system_locale);
/* The code of the language that the system asks for; "en" if there is no catalogue for it. */
const char *i18n_system_language(void);
/* Speaks the language with this code from now on. Earlier translations stay valid. */
void i18n_speak(const char *code);
const char *i18n_language(void);
/* Gives the numbers in `text` the language's decimal mark, and returns `text`. */
char *i18n_mark_decimals(char *text);

/* So that a child process can be told to do the same. */
bool i18n_is_started(void);

const char *i18n_text(const char *text) __attribute__((format_arg(1)));
/* The same, but "Black" and "White" stay whatever the theme calls the sides (side_names.h). */
const char *i18n_verbatim(const char *text) __attribute__((format_arg(1)));
const char *i18n_in_context(const char *key, const char *text) __attribute__((format_arg(2)));
const char *i18n_plural(const char *one, const char *many, unsigned long count)
    __attribute__((format_arg(1), format_arg(2)));

#endif

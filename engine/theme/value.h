/* Checks one value of a theme against its key. Problems do not name the key. */
#ifndef ENGINE_THEME_VALUE_H
#define ENGINE_THEME_VALUE_H

#include <glib.h>

#include "engine/theme/keys.h"

/* Whether the text leaves out a shadow, marker, sound, font or board sprite. */
bool value_is_none(const char *text);

/* Stores a colour, a choice or a name that is given as text. */
bool value_set_text(Look *look, const ThemeKey *key, const char *text, Problem *problem);

/* Reads a file whose header suits the key, or returns NULL with a problem that calls it `subject`.
 */
GString *value_read_file(const ThemeKey *key, const char *path, const char *subject,
                         Problem *problem);

#endif

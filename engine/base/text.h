/* Text from sources that cannot be trusted, and text in arrays of a fixed size. */
#ifndef ENGINE_BASE_TEXT_H
#define ENGINE_BASE_TEXT_H

#include <glib.h>
#include <stdbool.h>

/* Controls, and the marks that reorder the text around them. */
bool text_is_unsafe(gunichar c);
/* Safe to show on one line, in a window or a terminal: tabs and line ends become spaces; other
 * controls and broken bytes become '?'. To be freed. NULL gives "". */
char *text_clean(const char *text);
/* The same, with "…" in place of what follows so many characters. For quoting bad input. */
char *text_excerpt(const char *text, int length_max);
/* Copies as much as fits without splitting a character, and returns whether that was all of it.
 * `from` may be NULL or `to`. */
bool text_copy(char *to, size_t capacity, const char *from);
/* text_clean, then text_copy. */
bool text_copy_clean(char *to, size_t capacity, const char *from);

#endif

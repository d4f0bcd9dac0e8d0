/* Small helpers for the text in records, which is valid UTF-8 with LF line ends. */
#ifndef ENGINE_RECORDS_SCAN_H
#define ENGINE_RECORDS_SCAN_H

#include <glib.h>
#include <stdbool.h>

/* In any case of ASCII's letters. */
bool scan_starts_with(const char *text, const char *prefix);
/* Past white space, no-break spaces and byte order marks. */
const char *scan_blanks(const char *at);
/* The start of the next line, or the end of the text. */
const char *scan_next_line(const char *at);
/* Past blanks and "#" comment lines. */
const char *scan_comments(const char *at);
/* Reads a whole number, perhaps negative, and moves past it. A huge one reads as 999,999,999. */
bool scan_number(const char **at, int *number);
/* The text as one clean line, with no blanks at either end, and "…" for all that is past so many
 * characters. To be freed. */
char *scan_excerpt(const char *text, size_t length, int characters);

/* The value of `key` in "key=value key=value", to be freed; "" if it is not there. */
char *scan_key(const char *text, const char *key);

#endif

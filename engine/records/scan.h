/* Small helpers for the text in records. Letter case is ASCII's, whatever the locale. */
#ifndef ENGINE_RECORDS_SCAN_H
#define ENGINE_RECORDS_SCAN_H

#include "engine/base/text.h"

static inline bool scan_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool scan_is_letter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/* Past white space, no-break spaces and byte order marks. */
const char *scan_blanks(const char *at);
/* The start of the next line, or the end of the text. */
const char *scan_next_line(const char *at);
/* Past blanks and "#" comment lines. */
const char *scan_comments(const char *at);
/* Reads a whole number, perhaps negative, and moves past it. A huge one reads as a million. */
bool scan_number(const char **at, int *number);

/* Copies as valid UTF-8 with no control characters and no blanks at either end. Line breaks stay
 * only if `keep_lines`. Returns false if it had to be cut. */
bool scan_copy(char *field, size_t size, const char *text, size_t length, bool keep_lines);

#endif

/* Text files as people save them, and UTF-8 from sources that cannot be trusted. */
#ifndef ENGINE_BASE_TEXT_H
#define ENGINE_BASE_TEXT_H

#include "engine/base/file.h"

typedef enum { TEXT_UTF8, TEXT_UTF16_LE, TEXT_UTF16_BE, TEXT_LATIN1 } TextEncoding;

/* All zero is plain UTF-8 with LF. */
typedef struct {
    TextEncoding encoding;
    bool bom;
    bool crlf;
} TextFormat;

/* Appends valid UTF-8 with LF line ends (from CRLF or CR) and no BOM. A NUL or a broken character
 * becomes U+FFFD. Bytes that are not Unicode are read as Latin-1. */
TextFormat text_decode(const void *bytes, size_t size, Buffer *text);
/* The reverse. Text that Latin-1 cannot hold is written as UTF-8. */
void text_encode(const char *text, TextFormat format, Buffer *bytes);

/* file_read and file_write, with the above. On reading, `format` may be NULL. */
FileStatus text_read_file(const char *path, size_t limit, Buffer *text, TextFormat *format,
                          Problem *problem);
bool text_write_file(const char *path, const char *text, TextFormat format, Problem *problem);

bool text_is_utf8(const char *bytes, size_t size);
/* Reads one character and returns its bytes, or 0 if they are not UTF-8. */
size_t text_next_character(const char *bytes, size_t size, uint32_t *character);
void text_append_character(Buffer *text, uint32_t character);

/* Controls, and the marks that reorder the text around them. */
bool text_is_unsafe(uint32_t c);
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

/* ASCII letters only, whatever the locale. */
static inline char text_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

bool text_equal_nocase(const char *a, const char *b);
bool text_starts_with_nocase(const char *text, const char *prefix);
/* To be freed; NULL when memory runs out. */
char *text_duplicate(const char *text);

#endif

/* Between the bytes of a text file, as people save them, and clean UTF-8. */
#ifndef ENGINE_BASE_CHARSET_H
#define ENGINE_BASE_CHARSET_H

#include <glib.h>
#include <stdbool.h>

/* How a text was saved. All zero is plain UTF-8 with LF. */
typedef struct {
    const char *charset; /* such as "UTF-16LE", "GBK" or "Windows-1252" */
    bool bom;
    bool crlf;
    bool guessed; /* the bytes are not sound Unicode, and nothing declared what they are */
} Encoding;

/* Returns valid UTF-8, to be freed, with LF line ends (from CRLF or CR) and no BOM. A NUL or a
 * broken character becomes U+FFFD. Bytes that are not Unicode are read in the charset that the
 * file itself has `declared`, or else as GBK or Windows-1252, whichever they resemble. `declared`
 * and `encoding` may be NULL. */
char *charset_decode(const void *bytes, size_t size, const char *declared, Encoding *encoding);
/* The reverse. Text that the charset cannot hold is written as UTF-8. */
GString *charset_encode(const char *text, Encoding encoding);

#endif

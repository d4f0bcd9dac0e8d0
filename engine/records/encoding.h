/* Turns a file's bytes into UTF-8, whatever it was saved in and whatever it claims. */
#ifndef ENGINE_RECORDS_ENCODING_H
#define ENGINE_RECORDS_ENCODING_H

#include "engine/base/buffer.h"

/* Appends the text, without a byte order mark, to an empty buffer. Stray bytes may remain: see
 * scan_copy. Returns the encoding's name if it had to be guessed, or NULL. */
const char *encoding_decode(const char *bytes, size_t length, Buffer *text);

#endif

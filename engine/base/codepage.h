/* Text in the encodings that came before Unicode, converted by the system. */
#ifndef ENGINE_BASE_CODEPAGE_H
#define ENGINE_BASE_CODEPAGE_H

#include "engine/base/buffer.h"

/* Appends the bytes as UTF-8. `codepage` is Windows' number, such as 936 for GBK. False, perhaps
 * with a part appended, if the system lacks it or the bytes are not valid in it. */
bool codepage_to_utf8(int codepage, const char *bytes, size_t size, Buffer *text);

#endif

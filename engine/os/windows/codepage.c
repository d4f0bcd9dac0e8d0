#include "engine/base/codepage.h"

#include "engine/base/text.h"

#include <limits.h>
#include <stdlib.h>
#include <windows.h>

bool codepage_to_utf8(int codepage, const char *bytes, size_t size, Buffer *text)
{
    if (size == 0 || size > INT_MAX)
        return size == 0;
    /* No byte gives more than one unit, and no such code page needs a surrogate. */
    wchar_t *wide = malloc(size * sizeof *wide);
    if (!wide)
        return false;
    int count =
        MultiByteToWideChar(codepage, MB_ERR_INVALID_CHARS, bytes, (int)size, wide, (int)size);
    for (int i = 0; i < count; i++)
        text_append_character(text, wide[i]);
    free(wide);
    return count > 0 && !text->failed;
}

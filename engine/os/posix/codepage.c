#include "engine/base/codepage.h"

#include <errno.h>
#include <iconv.h>
#include <stdint.h>
#include <stdio.h>

bool codepage_to_utf8(int codepage, const char *bytes, size_t size, Buffer *text)
{
    char name[16];
    snprintf(name, sizeof name, "CP%d", codepage);
    iconv_t converter = iconv_open("UTF-8", name);
    if ((intptr_t)converter == -1)
        return false;
    char *input = (char *)bytes; /* iconv only reads it */
    bool valid = true;
    while (valid && size > 0) {
        char chunk[16384];
        char *output = chunk;
        size_t room = sizeof chunk;
        valid = iconv(converter, &input, &size, &output, &room) != (size_t)-1 || errno == E2BIG;
        buffer_append(text, chunk, sizeof chunk - room);
    }
    iconv_close(converter);
    return valid && !text->failed;
}

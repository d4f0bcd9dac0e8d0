#include "game/model/sentence.h"

#include <glib.h>
#include <string.h>

#define ELLIPSIS "…"

Sentence sentence(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    Sentence result;
    if (g_strlcpy(result.text, text, sizeof result.text) >= sizeof result.text) {
        char *limit = result.text + sizeof result.text - sizeof ELLIPSIS;
        char *end = g_utf8_find_prev_char(result.text, limit + 1);
        memcpy(end ? end : limit, ELLIPSIS, sizeof ELLIPSIS);
    }
    return result;
}

#include "engine/base/text.h"

#include <string.h>

static bool is_continuation(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

bool text_copy(char *to, size_t capacity, const char *from)
{
    g_assert(capacity > 0);
    if (!from)
        from = "";
    size_t length = strnlen(from, capacity - 1);
    bool whole = from[length] == '\0';
    for (int back = 0; back < 3 && length > 0 && is_continuation(from[length]); back++)
        length--;
    memmove(to, from, length);
    to[length] = '\0';
    return whole;
}

bool text_is_unsafe(gunichar c)
{
    return g_unichar_iscntrl(c) || (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
}

char *text_clean(const char *text)
{
    GString *clean = g_string_new(NULL);
    while (text && *text) {
        gunichar c = g_utf8_get_char_validated(text, -1);
        bool valid = g_unichar_validate(c);
        if (valid && !text_is_unsafe(c))
            g_string_append_unichar(clean, c);
        else
            g_string_append_c(clean, c >= '\t' && c <= '\r' ? ' ' : '?');
        text = valid ? g_utf8_next_char(text) : text + 1;
    }
    return g_string_free(clean, FALSE);
}

char *text_excerpt(const char *text, int length_max)
{
    g_autofree char *clean = text_clean(text);
    if (g_utf8_strlen(clean, -1) <= length_max)
        return g_steal_pointer(&clean);
    *g_utf8_offset_to_pointer(clean, length_max) = '\0';
    return g_strconcat(clean, "…", NULL);
}

bool text_copy_clean(char *to, size_t capacity, const char *from)
{
    g_autofree char *clean = text_clean(from);
    return text_copy(to, capacity, clean);
}

/* UTF-8 characters and strings. */
#include "engine/base/text.h"

#include <stdlib.h>
#include <string.h>

static bool is_continuation(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

size_t text_next_character(const char *bytes, size_t size, uint32_t *character)
{
    static const uint32_t SMALLEST[] = {0, 0, 0x80, 0x800, 0x10000};
    if (size == 0)
        return 0;
    uint32_t value = (unsigned char)bytes[0];
    if (value < 0x80) {
        *character = value;
        return 1;
    }
    size_t length = value >= 0xF0 ? 4 : value >= 0xE0 ? 3 : 2;
    if (value < 0xC0 || value >= 0xF8 || length > size)
        return 0;
    value &= 0x7FU >> length;
    for (size_t i = 1; i < length; i++) {
        if (!is_continuation(bytes[i]))
            return 0;
        value = value << 6 | ((unsigned char)bytes[i] & 0x3F);
    }
    if (value < SMALLEST[length] || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF))
        return 0;
    *character = value;
    return length;
}

void text_append_character(Buffer *text, uint32_t character)
{
    static const unsigned char LEAD[] = {0, 0, 0xC0, 0xE0, 0xF0};
    if (character > 0x10FFFF || (character >= 0xD800 && character <= 0xDFFF))
        character = 0xFFFD;
    size_t length = character < 0x80 ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
    unsigned char bytes[4];
    for (size_t i = length - 1; i > 0; i--, character >>= 6)
        bytes[i] = (unsigned char)(0x80 | (character & 0x3F));
    bytes[0] = (unsigned char)(LEAD[length] | character);
    buffer_append(text, bytes, length);
}

bool text_is_utf8(const char *bytes, size_t size)
{
    uint32_t character;
    for (size_t at = 0, length; at < size; at += length) {
        length = text_next_character(bytes + at, size - at, &character);
        if (length == 0)
            return false;
    }
    return true;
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

bool text_is_unsafe(uint32_t c)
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

bool text_starts_with_nocase(const char *text, const char *prefix)
{
    for (; *prefix; text++, prefix++)
        if (text_lower(*text) != text_lower(*prefix))
            return false;
    return true;
}

bool text_equal_nocase(const char *a, const char *b)
{
    return text_starts_with_nocase(a, b) && a[strlen(b)] == '\0';
}

char *text_duplicate(const char *text)
{
    size_t size = strlen(text) + 1;
    char *copy = malloc(size);
    return copy ? memcpy(copy, text, size) : NULL;
}

#include "game/model/sentence.h"

#include <glib.h>
#include <string.h>

#define ELLIPSIS "…"
#define LEFT_TO_RIGHT_MARK "\xE2\x80\x8E"

/* The blocks that Unicode sets aside for such scripts. */
static bool runs_leftwards(gunichar c)
{
    return (c >= 0x590 && c <= 0x8FF) || (c >= 0xFB1D && c <= 0xFDFF) ||
           (c >= 0xFE70 && c <= 0xFEFF) || (c >= 0x10800 && c <= 0x10FFF) ||
           (c >= 0x1E800 && c <= 0x1EFFF);
}

/* 0 if there is none. A format's conversions do not count. */
static gunichar first_letter(const char *text, bool is_format)
{
    for (const char *at = text; *at; at = g_utf8_find_next_char(at, NULL)) {
        if (is_format && *at == '%') {
            at += strcspn(at + 1, "%cdfgisux");
            at += at[1] != '\0';
            continue;
        }
        gunichar c = g_utf8_get_char_validated(at, -1);
        if (g_unichar_validate(c) && g_unichar_isalpha(c))
            return c;
    }
    return 0;
}

/* Text is laid out in the direction of its first letter, which may be that of somebody's name. */
static bool is_turned_round(const char *format, const char *text)
{
    if (!runs_leftwards(first_letter(text, false)))
        return false;
    gunichar own = first_letter(format, true);
    return own && !runs_leftwards(own);
}

Sentence sentence(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (is_turned_round(format, text)) {
        g_autofree char *bare = text;
        text = g_strconcat(LEFT_TO_RIGHT_MARK, bare, NULL);
    }
    Sentence result;
    if (g_strlcpy(result.text, text, sizeof result.text) >= sizeof result.text) {
        char *limit = result.text + sizeof result.text - sizeof ELLIPSIS;
        char *end = g_utf8_find_prev_char(result.text, limit + 1);
        memcpy(end ? end : limit, ELLIPSIS, sizeof ELLIPSIS);
    }
    return result;
}

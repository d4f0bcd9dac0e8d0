#include "engine/records/scan.h"

#include "engine/base/text.h"

#include <stdint.h>
#include <string.h>

enum { NUMBER_MAX = 999999999 };

bool scan_starts_with(const char *text, const char *prefix)
{
    return g_ascii_strncasecmp(text, prefix, strlen(prefix)) == 0;
}

const char *scan_blanks(const char *at)
{
    for (;;) {
        if (*at == ' ' || (*at >= '\t' && *at <= '\r') || *at == '\x1a')
            at++;
        else if (at[0] == '\xc2' && at[1] == '\xa0')
            at += 2;
        else if (at[0] == '\xef' && at[1] == '\xbb' && at[2] == '\xbf')
            at += 3;
        else
            return at;
    }
}

const char *scan_next_line(const char *at)
{
    at += strcspn(at, "\n");
    return *at ? at + 1 : at;
}

const char *scan_comments(const char *at)
{
    at = scan_blanks(at);
    while (*at == '#')
        at = scan_blanks(scan_next_line(at));
    return at;
}

bool scan_number(const char **at, int *number)
{
    bool negative = **at == '-';
    const char *digit = *at + negative;
    if (!g_ascii_isdigit(*digit))
        return false;
    int64_t value = 0;
    for (; g_ascii_isdigit(*digit); digit++)
        value = MIN(value * 10 + (*digit - '0'), NUMBER_MAX);
    *number = (int)(negative ? -value : value);
    *at = digit;
    return true;
}

char *scan_excerpt(const char *text, size_t length, int characters)
{
    const char *end = text + length;
    while (text < end && g_ascii_isspace(*text))
        text++;
    while (end > text && g_ascii_isspace(end[-1]))
        end--;
    const char *cut = text;
    for (int i = 0; i < characters && cut < end; i++)
        cut = g_utf8_next_char(cut);
    g_autoptr(GString) shown = g_string_new_len(text, MIN(cut, end) - text);
    return text_clean(g_string_append(shown, cut < end ? "…" : "")->str);
}

char *scan_key(const char *text, const char *key)
{
    size_t length = strlen(key);
    while (*text) {
        size_t word = strcspn(text, " \n");
        if (strncmp(text, key, length) == 0 && text[length] == '=')
            return g_strndup(text + length + 1, word - length - 1);
        text += word + strspn(text + word, " \n");
    }
    return g_strdup("");
}

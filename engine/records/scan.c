#include "engine/records/scan.h"

#include <string.h>

enum { NUMBER_MAX = 1000000 };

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
    at += strcspn(at, "\r\n");
    if (at[0] == '\r' && at[1] == '\n')
        return at + 2;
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
    if (!scan_is_digit(*digit))
        return false;
    int value = 0;
    for (; scan_is_digit(*digit); digit++) {
        value = value * 10 + (*digit - '0');
        if (value > NUMBER_MAX)
            value = NUMBER_MAX;
    }
    *number = negative ? -value : value;
    *at = digit;
    return true;
}

/* What to store for the character at *at, which it then moves past. */
static const char *clean_character(const char **at, const char *end, bool keep_lines,
                                   size_t *length)
{
    static const char REPLACEMENT[] = "\xef\xbf\xbd";
    const char *character = *at;
    uint32_t code;
    *length = text_next_character(character, (size_t)(end - character), &code);
    if (*length == 0) {
        ++*at;
        *length = strlen(REPLACEMENT);
        return REPLACEMENT;
    }
    bool line_break = *character == '\r' || *character == '\n';
    *at = line_break ? scan_next_line(character) : character + *length;
    if (code >= ' ' && (code < 0x7f || code >= 0xa0))
        return character;
    *length = 1;
    return line_break && keep_lines ? "\n" : " ";
}

bool scan_copy(char *field, size_t size, const char *text, size_t length, bool keep_lines)
{
    const char *end = text + length;
    size_t used = 0;
    bool whole = true;
    while (text < end && whole) {
        size_t bytes;
        const char *character = clean_character(&text, end, keep_lines, &bytes);
        if (used == 0 && (*character == ' ' || *character == '\n'))
            continue;
        whole = used + bytes < size;
        if (whole) {
            memmove(field + used, character, bytes);
            used += bytes;
        }
    }
    while (used > 0 && (field[used - 1] == ' ' || field[used - 1] == '\n'))
        used--;
    field[used] = '\0';
    return whole;
}

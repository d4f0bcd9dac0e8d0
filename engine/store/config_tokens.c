#include "engine/store/config_tokens.h"

#include <string.h>

#define SPACES " \t\n\r\f"
/* It comes with text copied from a web page. */
#define NO_BREAK_SPACE "\xc2\xa0"

/* Stops at a comment that does not end. */
static const char *skip_blanks(const char *at)
{
    for (;;) {
        at += strspn(at, SPACES);
        const char *comment_end = strncmp(at, "/*", 2) == 0 ? strstr(at + 2, "*/") : NULL;
        if (comment_end)
            at = comment_end + 2;
        else if (strncmp(at, NO_BREAK_SPACE, 2) == 0)
            at += 2;
        else if (*at == '#' || strncmp(at, "//", 2) == 0)
            at += strcspn(at, "\n");
        else
            return at;
    }
}

static Token string_token(const char *start)
{
    const char *at = start + 1;
    while (*at && *at != '"' && *at != '\n')
        at += at[0] == '\\' && at[1] && at[1] != '\n' ? 2 : 1;
    return *at == '"' ? (Token){TOKEN_STRING, start, at + 1} : (Token){TOKEN_UNCLOSED, start, at};
}

static Token word_token(const char *start)
{
    const char *at = start;
    while (!strchr(SPACES "=:;,{}[]()\"#", *at) && strncmp(at, "//", 2) != 0 &&
           strncmp(at, "/*", 2) != 0 && strncmp(at, NO_BREAK_SPACE, 2) != 0)
        at++;
    return (Token){TOKEN_WORD, start, at};
}

Token config_token(const char *at)
{
    at = skip_blanks(at);
    if (*at == '\0')
        return (Token){TOKEN_END, at, at};
    if (*at == '"')
        return string_token(at);
    if (strncmp(at, "/*", 2) == 0)
        return (Token){TOKEN_UNCLOSED, at, at + strlen(at)};
    if (strchr("=:", *at))
        return (Token){TOKEN_ASSIGN, at, at + 1};
    if (strchr(";,", *at))
        return (Token){TOKEN_SEPARATOR, at, at + 1};
    if (strchr("{[(", *at))
        return (Token){TOKEN_OPEN, at, at + 1};
    if (strchr("}])", *at))
        return (Token){TOKEN_CLOSE, at, at + 1};
    return word_token(at);
}

void config_quote(Buffer *out, const char *text, size_t length)
{
    buffer_append_char(out, '"');
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '"' || text[i] == '\\')
            buffer_printf(out, "\\%c", text[i]);
        else if ((unsigned char)text[i] < ' ')
            buffer_printf(out, "\\x%02x", (unsigned)text[i]);
        else
            buffer_append_char(out, text[i]);
    }
    buffer_append_char(out, '"');
}

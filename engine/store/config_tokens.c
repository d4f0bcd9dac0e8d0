#include "engine/store/config_tokens.h"

#include <stdbool.h>
#include <string.h>

#define SPACES " \t\n\r\f"
/* It comes with text copied from a web page. */
#define NO_BREAK_SPACE "\xc2\xa0"

/* How far to look for a closing quote, so that a long line of open ones is read quickly. */
enum { LOOSE_TEXT_MAX = 1024 };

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

/* The length of a quote that libconfig lacks, or 0: ' and the curly ones of word processors. */
static size_t loose_quote_length(const char *at)
{
    if (strncmp(at, "\xe2\x80", 2) == 0 && at[2] && strchr("\x98\x99\x9a\x9c\x9d\x9e", at[2]))
        return 3;
    return *at == '\'';
}

/* The quote that closes a loose one at `start`, or NULL. It ends a word, as an apostrophe does not.
 */
static const char *loose_closing_quote(const char *start)
{
    if (!loose_quote_length(start))
        return NULL;
    for (const char *at = start + loose_quote_length(start);
         at - start < LOOSE_TEXT_MAX && !strchr("\n\"", *at); at++) {
        size_t length = loose_quote_length(at);
        if (length > 0 && strchr(SPACES ";,}])#/", at[length]))
            return at;
        if (length > 0 && strchr(SPACES "=:;,([", at[-1]))
            return NULL;
    }
    return NULL;
}

Token config_unquoted(Token word)
{
    const char *closing = loose_closing_quote(word.start);
    return closing ? (Token){TOKEN_WORD, word.start + loose_quote_length(word.start), closing}
                   : word;
}

static Token word_token(const char *start)
{
    const char *closing = loose_closing_quote(start);
    if (closing)
        return (Token){TOKEN_WORD, start, closing + loose_quote_length(closing)};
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

void config_quote(GString *out, const char *text, size_t length)
{
    g_string_append_c(out, '"');
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '"' || text[i] == '\\')
            g_string_append_printf(out, "\\%c", text[i]);
        else if ((unsigned char)text[i] < ' ')
            g_string_append_printf(out, "\\x%02x", (unsigned)text[i]);
        else
            g_string_append_c(out, text[i]);
    }
    g_string_append_c(out, '"');
}

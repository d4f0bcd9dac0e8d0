#include "engine/store/config_tidy.h"

#include "engine/base/i18n.h"
#include "engine/store/config_tokens.h"

#include <string.h>

enum { DEPTH_MAX = 16 };

typedef struct {
    GString *out;
    int line;
    bool dotted;
    int items;
    int depth;
    struct {
        char bracket;
        int line;
    } open[DEPTH_MAX];
    Token previous;
} Tidier;

static bool is_value_next(const Tidier *tidier)
{
    bool in_list = tidier->depth > 0 && tidier->open[tidier->depth - 1].bracket != '{';
    TokenType previous = tidier->previous.type;
    return previous == TOKEN_ASSIGN ||
           (in_list && (previous == TOKEN_OPEN || previous == TOKEN_SEPARATOR));
}

/* As in "C:\tools\new.exe", where the backslashes are not meant as escapes. */
static bool is_windows_path(const char *text, size_t length)
{
    if (length > 3 && text[1] == ':' && text[2] == '\\' && !strchr("\\\"", text[3]))
        return true;
    for (size_t i = 0; i + 1 < length; i++) {
        if (text[i] == '\\' && !strchr("\\\"nrtfx", text[++i]))
            return true;
    }
    return false;
}

/* Each of these returns what is wrong with the token, or NULL. */

static const char *tidy_string(Tidier *tidier, Token token)
{
    if (!is_value_next(tidier) && tidier->previous.type != TOKEN_STRING)
        return _("syntax error: expected name = value");
    size_t length = (size_t)(token.end - token.start);
    if (is_windows_path(token.start + 1, length - 2))
        config_quote(tidier->out, token.start + 1, length - 2);
    else
        g_string_append_len(tidier->out, token.start, (gssize)length);
    return NULL;
}

static const char *tidy_word(Tidier *tidier, Token token)
{
    if (g_ascii_strncasecmp(token.start, "@include", strlen("@include")) == 0)
        return _("@include is not supported");
    TokenType next = config_token(token.end).type;
    if (is_value_next(tidier) && next != TOKEN_ASSIGN && next != TOKEN_STRING) {
        Token value = config_unquoted(token);
        config_quote(tidier->out, value.start, (size_t)(value.end - value.start));
        return NULL;
    }
    if (next != TOKEN_ASSIGN)
        return _("syntax error: expected name = value");
    for (const char *at = token.start; at < token.end; at++)
        g_string_append_c(tidier->out,
                          tidier->dotted && *at == '.' ? CONFIG_DOT : g_ascii_tolower(*at));
    return NULL;
}

static const char *tidy_mark(Tidier *tidier, Token token)
{
    if (token.type == TOKEN_SEPARATOR && tidier->previous.type == TOKEN_SEPARATOR &&
        !is_value_next(tidier))
        return NULL;
    if (token.type == TOKEN_OPEN) {
        if (tidier->depth == DEPTH_MAX)
            return _("groups and lists are nested too deeply");
        tidier->open[tidier->depth].bracket = *token.start;
        tidier->open[tidier->depth++].line = tidier->line;
    } else if (token.type == TOKEN_CLOSE && tidier->depth > 0) {
        tidier->depth--;
    } else if (token.type == TOKEN_ASSIGN) {
        Token value = config_token(token.end);
        bool is_name = value.type == TOKEN_WORD && config_token(value.end).type == TOKEN_ASSIGN;
        if (is_name || value.type == TOKEN_END || value.type == TOKEN_SEPARATOR)
            return _("syntax error: the value is missing (text with # or : needs quotes)");
    }
    g_string_append_c(tidier->out, *token.start);
    return NULL;
}

static const char *tidy_token(Tidier *tidier, Token token)
{
    /* libconfig takes time in proportion to the square of a group's length. */
    tidier->items += is_value_next(tidier);
    if (tidier->items > CONFIG_VALUES_MAX)
        return _("there are too many settings");
    switch (token.type) {
    case TOKEN_UNCLOSED:
        return *token.start == '"' ? _("syntax error: the closing quote is missing")
                                   : _("syntax error: this comment has no closing */");
    case TOKEN_STRING:
        return tidy_string(tidier, token);
    case TOKEN_WORD:
        return tidy_word(tidier, token);
    default:
        return tidy_mark(tidier, token);
    }
}

static void keep_line_ends(Tidier *tidier, const char *until)
{
    for (const char *at = tidier->previous.end; at < until; at++) {
        if (*at == '\n') {
            g_string_append_c(tidier->out, '\n');
            tidier->line++;
        }
    }
    g_string_append_c(tidier->out, ' ');
}

bool config_tidy(const char *path, const char *text, bool dotted, GString *tidy, Problem *problem)
{
    Tidier tidier = {.out = tidy, .line = 1, .dotted = dotted, .previous = {TOKEN_END, text, text}};
    for (Token token = config_token(text); token.type != TOKEN_END;
         token = config_token(token.end)) {
        keep_line_ends(&tidier, token.start);
        const char *fault = tidy_token(&tidier, token);
        if (fault)
            return FAIL(problem, "%s:%d: %s", path, tidier.line, fault);
        tidier.previous = token;
    }
    if (tidier.depth > 0)
        return FAIL(problem, _("%s:%d: syntax error: this %c is never closed"), path,
                    tidier.open[tidier.depth - 1].line, tidier.open[tidier.depth - 1].bracket);
    return true;
}

#include "engine/store/config_tidy.h"

#include "engine/base/spelling.h"
#include "engine/base/text.h"
#include "engine/store/config_text.h"
#include "engine/store/config_tokens.h"

#include <string.h>

enum { DEPTH_MAX = 16 };

typedef struct {
    Buffer *out;
    int line;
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
    if (length > 3 && text[1] == ':' && text[2] == '\\' && text[3] != '\\')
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
        return "syntax error: expected name = value";
    size_t length = (size_t)(token.end - token.start);
    if (is_windows_path(token.start + 1, length - 2))
        config_quote(tidier->out, token.start + 1, length - 2);
    else
        buffer_append(tidier->out, token.start, length);
    return NULL;
}

static const char *tidy_word(Tidier *tidier, Token token)
{
    if (text_starts_with_nocase(token.start, "@include"))
        return "@include is not supported";
    size_t length = (size_t)(token.end - token.start);
    TokenType next = config_token(token.end).type;
    if (is_value_next(tidier) && next != TOKEN_ASSIGN && next != TOKEN_STRING) {
        Token value = config_unquoted(token);
        config_quote(tidier->out, value.start, (size_t)(value.end - value.start));
        return NULL;
    }
    if (next != TOKEN_ASSIGN)
        return "syntax error: expected name = value";
    buffer_append(tidier->out, token.start, length);
    if (!tidier->out->failed)
        spelling_lower(tidier->out->data + tidier->out->size - length);
    return NULL;
}

static const char *tidy_mark(Tidier *tidier, Token token)
{
    if (token.type == TOKEN_SEPARATOR && tidier->previous.type == TOKEN_SEPARATOR &&
        !is_value_next(tidier))
        return NULL;
    if (token.type == TOKEN_OPEN) {
        if (tidier->depth == DEPTH_MAX)
            return "groups and lists are nested too deeply";
        tidier->open[tidier->depth].bracket = *token.start;
        tidier->open[tidier->depth++].line = tidier->line;
    } else if (token.type == TOKEN_CLOSE && tidier->depth > 0) {
        tidier->depth--;
    } else if (token.type == TOKEN_ASSIGN) {
        Token value = config_token(token.end);
        bool is_name = value.type == TOKEN_WORD && config_token(value.end).type == TOKEN_ASSIGN;
        if (is_name || value.type == TOKEN_END || value.type == TOKEN_SEPARATOR)
            return "syntax error: the value is missing (text with # or : needs quotes)";
    }
    buffer_append_char(tidier->out, *token.start);
    return NULL;
}

static const char *tidy_token(Tidier *tidier, Token token)
{
    /* libconfig takes time in proportion to the square of a group's length. */
    tidier->items += is_value_next(tidier);
    if (tidier->items > CONFIG_TEXT_MAX_ITEMS)
        return "there are too many settings";
    switch (token.type) {
    case TOKEN_UNCLOSED:
        return *token.start == '"' ? "syntax error: the closing quote is missing"
                                   : "syntax error: this comment has no closing */";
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
            buffer_append_char(tidier->out, '\n');
            tidier->line++;
        }
    }
    buffer_append_char(tidier->out, ' ');
}

bool config_tidy(const char *path, const char *text, Buffer *tidy, Problem *problem)
{
    Tidier tidier = {.out = tidy, .line = 1, .previous = {TOKEN_END, text, text}};
    for (Token token = config_token(text); token.type != TOKEN_END;
         token = config_token(token.end)) {
        keep_line_ends(&tidier, token.start);
        const char *fault = tidy_token(&tidier, token);
        if (fault)
            return FAIL(problem, "%s:%d: %s", path, tidier.line, fault);
        tidier.previous = token;
    }
    if (tidier.depth > 0)
        return FAIL(problem, "%s:%d: syntax error: this %c is never closed", path,
                    tidier.open[tidier.depth - 1].line, tidier.open[tidier.depth - 1].bracket);
    return !tidy->failed || FAIL(problem, "%s: out of memory", path);
}

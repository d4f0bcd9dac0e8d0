#include "engine/store/config_patch.h"

#include "engine/store/config_tokens.h"

#include <stdbool.h>
#include <string.h>

static const char *end_of_value(Token first)
{
    Token token = first;
    int depth = first.type == TOKEN_OPEN;
    while (depth > 0 && token.type != TOKEN_END) {
        token = config_token(token.end);
        depth += (token.type == TOKEN_OPEN) - (token.type == TOKEN_CLOSE);
    }
    /* Neighbouring strings are one value. */
    while (token.type == TOKEN_STRING && config_token(token.end).type == TOKEN_STRING)
        token = config_token(token.end);
    return token.end;
}

/* Looks through the group whose members start at `at`. *found is the first token of the member's
 * value, or else the token that ends the group. */
static bool find_member(const char *at, const char *name, Token *found)
{
    for (;;) {
        Token token = config_token(at);
        if (token.type == TOKEN_END || token.type == TOKEN_CLOSE) {
            *found = token;
            return false;
        }
        at = token.end;
        if (token.type != TOKEN_WORD)
            continue;
        *found = config_token(config_token(token.end).end);
        if ((size_t)(token.end - token.start) == strlen(name) &&
            g_ascii_strncasecmp(token.start, name, strlen(name)) == 0)
            return true;
        at = end_of_value(*found);
    }
}

/* The value, inside a group for each of `names`. */
static void append_value(GString *out, const char *const *names, const char *value)
{
    int depth = 0;
    for (; names[depth]; depth++)
        g_string_append_printf(out, "{ %s = ", names[depth]);
    g_string_append(out, value);
    for (; depth > 0; depth--)
        g_string_append(out, "; }");
}

/* Copies the text up to the group's end, with a new last member. Returns where to go on from. */
static const char *add_member(GString *out, const char *text, Token end, const char *const *names,
                              const char *value)
{
    const char *at = end.start;
    while (at > text && (at[-1] == ' ' || at[-1] == '\t'))
        at--;
    bool starts_line = at == text || at[-1] == '\n';
    if (end.type == TOKEN_END) {
        at = end.start;
        g_string_append_printf(out, "%s%s", text, starts_line ? "" : "\n");
    } else {
        g_string_append_len(out, text, (starts_line ? end.start : at) - text);
        g_string_append(out, starts_line ? "    " : " ");
    }
    g_string_append_printf(out, "%s = ", names[0]);
    append_value(out, names + 1, value);
    g_string_append(out, starts_line || end.type == TOKEN_END ? ";\n" : ";");
    return at;
}

void config_patch(GString *text, const char *const *names, const char *value)
{
    const char *start = text->str;
    Token token;
    bool found = find_member(start, *names, &token);
    while (found && names[1] && *token.start == '{')
        found = find_member(token.end, *++names, &token);
    g_autoptr(GString) out = g_string_new(NULL);
    if (found) {
        g_string_append_len(out, start, token.start - start);
        append_value(out, names + 1, value);
        g_string_append(out, end_of_value(token));
    } else {
        const char *rest = add_member(out, start, token, names, value);
        g_string_append(out, rest);
    }
    g_string_assign(text, out->str);
}

#include "engine/store/config_patch.h"

#include "engine/base/text.h"
#include "engine/store/config_tokens.h"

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
            text_starts_with_nocase(token.start, name))
            return true;
        at = end_of_value(*found);
    }
}

/* The value, inside a group for each of `names`. */
static void append_value(Buffer *out, const char *const *names, const char *value)
{
    int depth = 0;
    for (; names[depth]; depth++)
        buffer_printf(out, "{ %s = ", names[depth]);
    buffer_append_text(out, value);
    for (; depth > 0; depth--)
        buffer_append_text(out, "; }");
}

/* Copies the text up to the group's end, with a new last member. Returns where to go on from. */
static const char *add_member(Buffer *out, const char *text, Token end, const char *const *names,
                              const char *value)
{
    const char *at = end.start;
    while (at > text && (at[-1] == ' ' || at[-1] == '\t'))
        at--;
    bool starts_line = at == text || at[-1] == '\n';
    if (end.type == TOKEN_END) {
        at = end.start;
        buffer_printf(out, "%s%s", text, starts_line ? "" : "\n");
    } else {
        buffer_append(out, text, (size_t)((starts_line ? end.start : at) - text));
        buffer_append_text(out, starts_line ? "    " : " ");
    }
    buffer_printf(out, "%s = ", names[0]);
    append_value(out, names + 1, value);
    buffer_append_text(out, starts_line || end.type == TOKEN_END ? ";\n" : ";");
    return at;
}

void config_patch(Buffer *text, const char *const *names, const char *value)
{
    const char *start = buffer_text(text);
    Token token;
    bool found = find_member(start, *names, &token);
    while (found && names[1] && *token.start == '{')
        found = find_member(token.end, *++names, &token);
    Buffer out = {.failed = text->failed};
    if (found) {
        buffer_append(&out, start, (size_t)(token.start - start));
        append_value(&out, names + 1, value);
        buffer_append_text(&out, end_of_value(token));
    } else {
        const char *rest = add_member(&out, start, token, names, value);
        buffer_append_text(&out, rest);
    }
    buffer_free(text);
    *text = out;
}

/* Splits a libconfig text into tokens, so that it can be tidied and patched in place. The grammar
 * is left to libconfig. */
#ifndef ENGINE_STORE_CONFIG_TOKENS_H
#define ENGINE_STORE_CONFIG_TOKENS_H

#include <glib.h>

typedef enum {
    TOKEN_END,
    TOKEN_WORD, /* a name, or a value with no straight double quotes */
    TOKEN_STRING,
    TOKEN_ASSIGN,
    TOKEN_SEPARATOR,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_UNCLOSED, /* a string or comment that does not end */
} TokenType;

typedef struct {
    TokenType type;
    const char *start, *end;
} Token;

/* The first token from `at` on, past spaces and comments. */
Token config_token(const char *at);

/* A word without the single or curly quotes around it, if it has any. */
Token config_unquoted(Token word);

/* Appends the text as a libconfig string. */
void config_quote(GString *out, const char *text, size_t length);

#endif

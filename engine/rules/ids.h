/* Ids as people type them: in any letter case. The rules link no library that would do this. */
#ifndef ENGINE_RULES_IDS_H
#define ENGINE_RULES_IDS_H

#include <stdbool.h>
#include <stddef.h>

/* The length of `id`, which is in lower case, if the text starts with it; else 0. */
static inline size_t id_prefix(const char *text, const char *id)
{
    size_t length = 0;
    for (; id[length]; length++) {
        char c = text[length];
        if ((c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c) != id[length])
            return 0;
    }
    return length;
}

static inline bool id_equal(const char *text, const char *id)
{
    size_t length = id_prefix(text, id);
    return length > 0 && text[length] == '\0';
}

#endif

#include "engine/theme/id.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "engine/theme/hash.h"

enum { HASH_DIGITS = 6 };

/* Joins the name's ASCII words with dashes. False if that loses letters. */
static bool join_words(const char *name, char words[THEME_ID_SIZE])
{
    size_t length = 0;
    bool whole = true, gap = false;
    for (; *name; name++) {
        int c = *name >= 'A' && *name <= 'Z' ? *name - 'A' + 'a' : (unsigned char)*name;
        if (!strchr("abcdefghijklmnopqrstuvwxyz0123456789_", c)) {
            whole = whole && c < 0x80;
            gap = length > 0;
            continue;
        }
        if (length + gap + 1 >= THEME_ID_SIZE) {
            whole = false;
            break;
        }
        if (gap)
            words[length++] = '-';
        words[length++] = (char)c;
        gap = false;
    }
    words[length] = '\0';
    return whole && length > 0;
}

void theme_id_from_name(const char *name, char id[THEME_ID_SIZE])
{
    char words[THEME_ID_SIZE];
    bool whole = join_words(name, words);
    const char *prefix = words[0] >= 'a' ? "" : words[0] ? "theme-" : "theme";
    if (snprintf(id, THEME_ID_SIZE, "%s%s", prefix, words) < THEME_ID_SIZE && whole)
        return;
    id[THEME_ID_SIZE - HASH_DIGITS - 2] = '\0';
    unsigned hash = (unsigned)(hash_add(HASH_START, name, strlen(name)) & 0xffffff);
    snprintf(id + strlen(id), HASH_DIGITS + 2, "-%06x", hash);
}

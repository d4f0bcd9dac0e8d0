#include "engine/base/side_names.h"

#include <glib.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <string.h>

static atomic_bool renamed;
static GMutex lock;
static const char *names[2];
static GHashTable *sentences; /* what each has become; both are interned */

void side_names_set(const char *black, const char *white)
{
    g_assert(!strchr(black, '%') && !strchr(white, '%'));
    g_mutex_lock(&lock);
    names[0] = g_intern_string(black);
    names[1] = g_intern_string(white);
    g_clear_pointer(&sentences, g_hash_table_unref);
    atomic_store(&renamed, *black || *white);
    g_mutex_unlock(&lock);
}

void side_names_forget(void)
{
    g_mutex_lock(&lock);
    g_clear_pointer(&sentences, g_hash_table_unref);
    g_mutex_unlock(&lock);
}

/* Scripts with no spaces have no capitals either, and a name may start anywhere in them. */
static bool continues_word(gunichar c)
{
    return g_unichar_islower(c) || g_unichar_isupper(c) || c == '_';
}

/* The length of the form that stands at `at` as a word of its own, or 0. */
static size_t match(const char *text, const char *at, const char *forms)
{
    gunichar before = at > text ? g_utf8_get_char(g_utf8_prev_char(at)) : ' ';
    bool after_conversion = at - text >= 2 && at[-2] == '%';
    if ((continues_word(before) && !after_conversion) || before == '.')
        return 0;
    while (*forms) {
        size_t length = strcspn(forms, "|");
        if (length > 0 && strncmp(at, forms, length) == 0 &&
            !continues_word(g_utf8_get_char(at + length)))
            return length;
        forms += length + (forms[length] == '|');
    }
    return 0;
}

static const char *rename_sides(const char *text, const char *const forms[2])
{
    g_autoptr(GString) result = g_string_new(NULL);
    for (const char *at = text; *at;) {
        size_t length = 0;
        for (int side = 0; side < 2 && length == 0; side++)
            if (*names[side] && (length = match(text, at, forms[side])) > 0)
                g_string_append(result, names[side]);
        if (length == 0) {
            length = (size_t)(g_utf8_next_char(at) - at);
            g_string_append_len(result, at, (gssize)length);
        }
        at += length;
    }
    return g_intern_string(result->str);
}

const char *side_names_apply(const char *text, const char *(*usual)(int side))
{
    if (!atomic_load(&renamed))
        return text;
    g_mutex_lock(&lock);
    if (!sentences)
        sentences = g_hash_table_new(g_str_hash, g_str_equal);
    const char *result = g_hash_table_lookup(sentences, text);
    if (!result) {
        result = rename_sides(text, (const char *[]){usual(0), usual(1)});
        g_hash_table_insert(sentences, (gpointer)g_intern_string(text), (gpointer)result);
    }
    g_mutex_unlock(&lock);
    return result;
}

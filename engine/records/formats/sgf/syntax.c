#include "engine/records/formats/sgf/syntax.h"

#include "engine/records/scan.h"

#include <string.h>

size_t sgf_name_length(const char *at)
{
    size_t length = 0;
    while (g_ascii_isalnum(at[length]) || at[length] == '_')
        length++;
    return length;
}

/* Old files spell names out, as in "AddBlack", and only the capitals count. */
void sgf_read_name(const char *at, size_t length, GString *name)
{
    bool spelled_out = length > 2 && g_ascii_isupper(*at);
    g_string_truncate(name, 0);
    for (size_t i = 0; i < length; i++) {
        if (!spelled_out || !g_ascii_islower(at[i]))
            g_string_append_c(name, g_ascii_toupper(at[i]));
    }
}

bool sgf_is_move(const char *at)
{
    return (at[0] == 'B' || at[0] == 'W') && at[1] == '[' && g_ascii_isalpha(at[2]) &&
           g_ascii_isalpha(at[3]) && at[4] == ']';
}

const char *sgf_value_end(const char *value)
{
    for (; *value != ']'; value++) {
        value += *value == '\\';
        if (!*value)
            return NULL;
    }
    return value;
}

/* Whether SGF goes on after a ]. With a [ still open in the text, punctuation alone is not enough:
 * it may be the writer's, as in "see [1]; then". */
static bool ends_value(const char *after, bool bracket_open)
{
    const char *start = scan_blanks(after);
    if (*start == '[')
        return true;
    const char *at = start;
    while (*at == ';' || *at == '(' || *at == ')')
        at = scan_blanks(at + 1);
    size_t name = sgf_name_length(at);
    return !*at || (at > start && !bracket_open) || (name > 0 && *scan_blanks(at + name) == '[');
}

const char *sgf_text_end(const char *value, const char *first)
{
    int open = 0;
    for (const char *from = value, *end = first; end; end = sgf_value_end(from)) {
        for (const char *at = from; at < end; at++) {
            /* What reads on into a move is damage, not text. */
            if (end != first && *at == ';' && sgf_is_move(at + 1))
                return first;
            open += *at == '[';
        }
        if (ends_value(end + 1, open > 0))
            return end;
        open -= open > 0;
        from = end + 1;
    }
    return first;
}

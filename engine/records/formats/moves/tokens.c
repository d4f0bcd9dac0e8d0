#include "engine/records/formats/moves/tokens.h"

#include "engine/records/scan.h"
#include "engine/rules/notation.h"

#include <string.h>

#define DIGITS "0123456789"
#define PLAYOK_SITE "playok.com/p/?g=gm"

/* `words` ends with NULL. */
static size_t one_of(const char *at, const char *const *words)
{
    for (; *words; words++)
        if (g_ascii_tolower(*at) == **words && scan_starts_with(at, *words))
            return strlen(*words);
    return 0;
}

static size_t separator(const char *at, GapWidth *width)
{
    static const struct {
        GapWidth width;
        const char *ascii;
        const char *others[8];
    } KINDS[] = {
        {GAP_JOINER, ".-_+>:=\"'`", {"→", "–", "—", "·", "：", "．", "%2b"}},
        {GAP_SPACE, "", {"\u3000", "%20"}},
        {GAP_COMMA, ",", {"，", "、", "%2c"}},
        {GAP_BAR, ";/|[](){}\t", {"；", "。"}},
    };
    for (size_t i = 0; *at && i < G_N_ELEMENTS(KINDS); i++) {
        size_t length = strchr(KINDS[i].ascii, *at) ? 1 : one_of(at, KINDS[i].others);
        *width = KINDS[i].width;
        if (length > 0)
            return length;
    }
    *width = GAP_SPACE;
    return g_ascii_isspace(*at) ? 1 : (size_t)(scan_blanks(at) - at);
}

Gap token_gap(const char *start)
{
    Gap gap = {.end = start};
    for (const char *at = start; !g_ascii_isalpha(*at) && !token_is_tag(at); gap.end = at) {
        size_t digits = strspn(at, DIGITS);
        GapWidth width = GAP_NONE;
        if (*at == '#') {
            at = scan_next_line(at);
        } else if (digits > 0 && (at[digits] == '.' || at[digits] == ')')) {
            scan_number(&at, &gap.number);
            at++;
        } else {
            size_t length = separator(at, &width);
            if (length == 0)
                break;
            gap.empty_turns += at > start && g_ascii_isspace(at[-1]) &&
                               scan_starts_with(at, "--") && (!at[2] || g_ascii_isspace(at[2]));
            at += length;
        }
        gap.width = MAX(gap.width, width);
    }
    gap.ends_line = memchr(start, '\n', gap.end - start) != NULL;
    return gap;
}

size_t token_move(const char *at, int size, Event *event)
{
    size_t pass = one_of(at, (const char *const[]){"pass", NULL});
    *event = (Event){.kind = pass ? EVENT_PASS : EVENT_PLACE};
    return pass ? pass : point_parse(at, size, &event->point);
}

size_t token_result(const char *at)
{
    static const char *const WHOLE[] = {
        "1-0",  "0-1",        "1:0",       "0:1",        "1/2-1/2",   "1/2",  "½-½",
        "*",    "black wins", "black won", "white wins", "white won", "draw", "黑胜",
        "白胜", "黑勝",       "白勝",      "和棋",       NULL};
    size_t length = one_of(at, WHOLE);
    if (length > 0)
        return g_ascii_isalnum(at[length]) ? 0 : length;
    length = one_of(at, (const char *const[]){"b+", "w+", NULL});
    while (length > 0 && g_ascii_isalnum(at[length]))
        length++;
    return length;
}

size_t token_fragment(const char *at)
{
    return *at == '#' ? 1 + strspn(at + 1, DIGITS) : 0;
}

size_t token_choice(const char *at)
{
    return one_of(at, (const char *const[]){"white", "black", NULL});
}

static const char *skip_scheme(const char *at)
{
    at += one_of(at, (const char *const[]){"https://", "http://", NULL});
    return at + one_of(at, (const char *const[]){"www.", NULL});
}

size_t token_address(const char *at)
{
    static const char *const SITES[] = {"gomocalc.com/#/", PLAYOK_SITE "+", PLAYOK_SITE "%2b",
                                        NULL};
    const char *site = skip_scheme(at);
    size_t length = one_of(site, SITES);
    return length ? (size_t)(site - at) + length : 0;
}

bool token_is_game_number_link(const char *at)
{
    return scan_starts_with(skip_scheme(at), PLAYOK_SITE) && !token_address(at);
}

size_t token_size(const char *start, int *width, int *height)
{
    const char *at = start;
    bool worded = scan_starts_with(at, "size");
    if (worded) {
        at += strlen("size");
        at += strspn(at, " \t=:");
    }
    if (!scan_number(&at, width))
        return 0;
    *height = *width;
    if (g_ascii_tolower(at[0]) == 'x' && g_ascii_isdigit(at[1])) {
        at++;
        scan_number(&at, height);
    } else if (!worded) {
        return 0;
    }
    return (size_t)(at - start);
}

bool token_is_tag(const char *at)
{
    if (*at++ != '[' || !g_ascii_isalpha(*at))
        return false;
    while (g_ascii_isalnum(*at))
        at++;
    return *at == ' ' && at[strspn(at, " ")] == '"';
}

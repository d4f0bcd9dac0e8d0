/* Move strings such as "h8i9h9", and the ways in which people type them. */
#include "engine/base/i18n.h"
#include "engine/records/formats/flatten.h"
#include "engine/records/formats/format.h"
#include "engine/records/scan.h"
#include "engine/rules/notation.h"

#include <string.h>

#define PASS "pass"

/* A line with so many might be a game or an opening by itself. */
enum { MOVES_OF_A_GAME = 3 };

/* Past the address in a link to Gomoku Calculator, whose moves follow it. */
static const char *skip_address(const char *at)
{
    static const char *const OPTIONAL[] = {"https://", "http://", "www."};
    static const char SITE[] = "gomocalc.com/#/";
    const char *rest = at;
    for (size_t i = 0; i < G_N_ELEMENTS(OPTIONAL); i++)
        rest += scan_starts_with(rest, OPTIONAL[i]) ? strlen(OPTIONAL[i]) : 0;
    return scan_starts_with(rest, SITE) ? rest + strlen(SITE) : at;
}

/* Past separators, comment lines and move numbers such as "12." */
static const char *skip_filler(const char *at)
{
    for (;;) {
        at = scan_blanks(at);
        size_t digits = strspn(at, "0123456789");
        if (*at == '#')
            at = scan_next_line(at);
        else if (digits > 0 && (at[digits] == '.' || at[digits] == ')'))
            at += digits + 1;
        else if (*at && strchr(",;:.-_/|\"'[]", *at))
            at++;
        else if (scan_starts_with(at, "，") || scan_starts_with(at, "、"))
            at += strlen("，");
        else
            return at;
    }
}

/* Past "size 20" or "20x20", if either is there. */
static const char *read_size(Reader *reader, const char *start)
{
    const char *next = start;
    bool worded = scan_starts_with(next, "size");
    if (worded) {
        next += strlen("size");
        next += strspn(next, " \t=:");
    }
    int width;
    if (!scan_number(&next, &width))
        return start;
    int height = width;
    if (g_ascii_tolower(next[0]) == 'x' && g_ascii_isdigit(next[1])) {
        next++;
        scan_number(&next, &height);
    } else if (!worded) {
        return start;
    }
    reader_set_size(reader, start, width, height);
    return skip_filler(next);
}

/* Returns the characters used, or 0. */
static size_t parse_move(const Reader *reader, const char *at, Event *event)
{
    *event = (Event){.kind = scan_starts_with(at, PASS) ? EVENT_PASS : EVENT_PLACE};
    return event->kind == EVENT_PASS
               ? strlen(PASS)
               : point_parse(at, tree_size(reader->game->tree), &event->point);
}

static bool fail_unreadable(Reader *reader, const char *at, int count)
{
    if (count == 0 && !reader->game->size_named)
        return READER_FAIL(reader, at,
                           _("not a game record: expected SGF, psq or moves such as h8i9, "
                             "but found \"%s\""),
                           reader_quote(at).text);
    return READER_FAIL(reader, at, _("move %d (\"%s\") is not a coordinate such as H8"), count + 1,
                       reader_quote(at).text);
}

typedef struct {
    int count, on_line;
    Point first;
} Progress;

/* Whether a new line, between the last move and `next`, starts over: with a size or a link, with
 * move number 1, or with the first move again. White's first move may be numbered 1 too, and in a
 * column of single moves a repeated one is only a bad move. */
static bool starts_another_game(const Reader *reader, const Progress *progress,
                                const char *line_start, const char *next)
{
    int number = 0;
    Event event;
    if (scan_number(&line_start, &number))
        return g_ascii_tolower(*line_start) == 'x' || (number == 1 && progress->count > 1);
    return scan_starts_with(next, "size") || skip_address(next) != next ||
           (progress->on_line > 1 && parse_move(reader, next, &event) &&
            event.kind == EVENT_PLACE && point_equal(event.point, progress->first));
}

static bool follows_a_number(const char *text, const char *move)
{
    while (move > text && strchr(" \t", move[-1]))
        move--;
    return move - text >= 2 && strchr(".)", move[-1]) && g_ascii_isdigit(move[-2]);
}

static bool read_game(Reader *reader, const char **rest)
{
    const char *at = read_size(reader, skip_address(skip_filler(*rest)));
    Progress progress = {0};
    int long_lines = 0;
    bool numbered = follows_a_number(reader->text, at);
    while (*at) {
        Event event;
        size_t length = parse_move(reader, at, &event);
        if (length == 0)
            return fail_unreadable(reader, at, progress.count);
        if (!reader_add_move(reader, at, event))
            return false;
        if (progress.count++ == 0)
            progress.first = event.point;
        long_lines += ++progress.on_line == MOVES_OF_A_GAME;
        const char *end = at + length;
        at = skip_filler(end);
        if (!*at || !memchr(end, '\n', at - end))
            continue;
        if (starts_another_game(reader, &progress, scan_comments(scan_next_line(end)), at))
            break;
        progress.on_line = 0;
    }
    *rest = at;
    if (long_lines > 1 && !numbered)
        sentences_add(reader->game->warnings,
                      _("Several lines were read as one game. Each may be a game of its own."));
    return progress.count > 0 || reader->game->size_named || reader->game->refusal ||
           READER_FAIL(reader, NULL, _("it is empty, and holds no game"));
}

static const char *find_start(const char *text)
{
    return text;
}

static bool read_games(Reader *reader, const char *start)
{
    return reader_read_games(reader, start, read_game);
}

static bool write_game(const Replay *replay, GString *output, GPtrArray *losses)
{
    Game game;
    if (!flatten(replay, (Capacity){.passes = true}, &game, losses))
        return false;
    int size = game.terms.size;
    if (size != BOARD_DEFAULT_SIZE || game.count == 0)
        g_string_append_printf(output, "size %d: ", size);
    for (int i = 0; i < game.count; i++) {
        PointName name = point_name(game.moves[i], size);
        name.text[0] = g_ascii_tolower(name.text[0]);
        bool spaced = i > 0 && (point_is_pass(game.moves[i]) || point_is_pass(game.moves[i - 1]));
        g_string_append_printf(output, "%s%s", spaced ? " " : "", name.text);
    }
    g_string_append_c(output, '\n');
    return true;
}

const RecordFormat FORMAT_MOVE_STRING = {".txt", N_("Move string"), .find = find_start,
                                         .read = read_games, .write = write_game};

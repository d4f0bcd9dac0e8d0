/* Move strings such as "h8i9h9", and the ways in which people type them. */
#include "engine/records/formats.h"
#include "engine/records/scan.h"
#include "engine/rules/notation.h"

#include <stdio.h>
#include <string.h>

/* A line with so many might be a game or an opening by itself. */
enum { MOVES_OF_A_GAME = 3 };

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
        else if (*at && strchr(",;:.-\"'[]", *at))
            at++;
        else if (text_starts_with_nocase(at, "，") || text_starts_with_nocase(at, "、"))
            at += strlen("，");
        else
            return at;
    }
}

/* "size 20" or "20x20", if either is there. */
static bool read_size(Reader *reader, const char **at)
{
    const char *start = *at;
    const char *next = start;
    bool worded = text_starts_with_nocase(next, "size");
    if (worded) {
        next += strlen("size");
        next += strspn(next, " \t=:");
    }
    int width;
    if (!scan_number(&next, &width))
        return true;
    int height = width;
    if (text_lower(next[0]) == 'x' && scan_is_digit(next[1])) {
        next++;
        scan_number(&next, &height);
    } else if (!worded) {
        return true;
    }
    *at = skip_filler(next);
    return reader_set_size(reader, start, width, height);
}

static bool fail_unreadable(Reader *reader, const char *at)
{
    if (reader->move_count == 0 && !reader->size_named)
        return READER_FAIL(reader, at,
                           "not a game record: expected SGF, psq or moves such as h8i9, "
                           "but found \"%s\"",
                           reader_quote(at).text);
    return READER_FAIL(reader, at, "move %d (\"%s\") is not a coordinate such as H8",
                       reader->move_count + 1, reader_quote(at).text);
}

/* Whether a new line, between the last move and `next`, starts over: with a size, with move number
 * 1, or with the first move again. White's first move may be numbered 1 too, and in a column of
 * single moves a repeated one is only a bad move. */
static bool starts_another_game(const Reader *reader, const char *last_end, const char *next,
                                int on_last_line)
{
    const char *after_number = scan_comments(scan_next_line(last_end));
    int number = 0;
    Point point;
    if (scan_number(&after_number, &number))
        return text_lower(*after_number) == 'x' || (number == 1 && reader->move_count > 1);
    return text_starts_with_nocase(next, "size") ||
           (on_last_line > 1 && point_parse(next, reader->size, &point) &&
            point_equal(point, reader->moves[0].point));
}

static bool follows_a_number(const char *text, const char *move)
{
    while (move > text && strchr(" \t", move[-1]))
        move--;
    return move - text >= 2 && strchr(".)", move[-1]) && scan_is_digit(move[-2]);
}

static bool read_moves(Reader *reader, const char *at)
{
    int on_line = 0;
    int long_lines = 0;
    bool numbered = follows_a_number(reader->text, at);
    while (*at) {
        ReadMove move = {.at = at};
        size_t length = point_parse(at, reader->size, &move.point);
        if (length == 0)
            return fail_unreadable(reader, at);
        reader_add_move(reader, move);
        long_lines += ++on_line == MOVES_OF_A_GAME;
        const char *end = at + length;
        at = skip_filler(end);
        if (!*at || !(memchr(end, '\n', at - end) || memchr(end, '\r', at - end)))
            continue;
        if (starts_another_game(reader, end, at, on_line)) {
            reader_warn(reader, "Another game starts on line %d. The first is shown.",
                        reader_line(reader, at));
            break;
        }
        on_line = 0;
    }
    if (long_lines > 1 && !numbered)
        reader_warn(reader, "Several lines were read as one game. Each may be a game of its own.");
    return true;
}

bool move_string_read(Reader *reader)
{
    const char *at = skip_filler(reader->text);
    if (!read_size(reader, &at) || !read_moves(reader, at))
        return false;
    if (reader->move_count == 0 && !reader->size_named)
        return FAIL(reader->problem, "%s: is empty: it holds no game", reader->source);
    return true;
}

MoveString record_move_string(const Game *round)
{
    MoveString string = {""};
    int size = round->board.size;
    int length = 0;
    if (size != BOARD_DEFAULT_SIZE || round->count == 0)
        length = snprintf(string.text, sizeof string.text, "size %d: ", size);
    for (int i = 0; i < round->count; i++) {
        PointName name = point_name(round->moves[i], size);
        name.text[0] = text_lower(name.text[0]);
        length += snprintf(string.text + length, sizeof string.text - length, "%s", name.text);
    }
    return string;
}

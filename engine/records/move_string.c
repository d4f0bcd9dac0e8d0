/* Move strings such as "h8i9h9", and the ways in which people type them. */
#include "engine/records/formats.h"
#include "engine/records/scan.h"
#include "engine/rules/notation.h"

#include <stdio.h>
#include <string.h>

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

bool move_string_read(Reader *reader)
{
    const char *at = skip_filler(reader->text);
    if (!read_size(reader, &at))
        return false;
    while (*at) {
        ReadMove move = {.at = at};
        size_t length = point_parse(at, reader->size, &move.point);
        if (length == 0)
            return fail_unreadable(reader, at);
        reader_add_move(reader, move);
        at = skip_filler(at + length);
    }
    if (reader->move_count == 0 && !reader->size_named)
        return FAIL(reader->problem, "%s: is empty: it holds no game", reader->source);
    return true;
}

MoveString record_move_string(const Round *round)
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

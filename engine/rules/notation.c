#include "engine/rules/notation.h"

#include <stdio.h>
#include <string.h>

enum { ROW_DIGITS_MAX = 3, QUOTE_MAX = 12 };

static const char SEPARATORS[] = " ,\t\r\n";

PointName point_name(Point point, int size)
{
    PointName name;
    snprintf(name.text, sizeof name.text, "%c%d", 'A' + point.x, size - point.y);
    return name;
}

size_t point_parse(const char *text, int size, Point *point)
{
    int column = (text[0] | 0x20) - 'a';
    if (column < 0 || column > 'z' - 'a')
        return 0;
    size_t digits = strspn(text + 1, "0123456789");
    if (digits == 0 || digits > ROW_DIGITS_MAX)
        return 0;
    int row = 0;
    for (size_t i = 1; i <= digits; i++)
        row = row * 10 + (text[i] - '0');
    *point = (Point){column, size - row};
    return digits + 1;
}

static void describe_unreadable(const char *at, MoveListError *error)
{
    char quote[QUOTE_MAX + 1] = "";
    for (int i = 0; i < QUOTE_MAX && !strchr(SEPARATORS, at[i]); i++)
        quote[i] = (char)(at[i] >= ' ' && at[i] <= '~' ? at[i] : '?');
    snprintf(error->text, sizeof error->text, "move %d (%s) is not a coordinate such as H8",
             error->move, quote);
}

bool game_play_list(Game *round, const char *text, MoveListError *error)
{
    const char *at = text + strspn(text, SEPARATORS);
    while (*at) {
        Point point = {0, 0};
        size_t length = point_parse(at, round->board.size, &point);
        MoveVerdict verdict = length ? game_play(round, point) : MOVE_OFF_BOARD;
        if (verdict != MOVE_OK) {
            *error = (MoveListError){round->count + 1, (size_t)(at - text), length == 0, ""};
            if (error->unreadable)
                describe_unreadable(at, error);
            else
                snprintf(error->text, sizeof error->text, "move %d (%s) %s", error->move,
                         point_name(point, round->board.size).text, move_verdict_text(verdict));
            return false;
        }
        at += length;
        at += strspn(at, SEPARATORS);
    }
    return true;
}

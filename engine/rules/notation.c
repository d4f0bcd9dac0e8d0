#include "engine/rules/notation.h"

#include "engine/rules/ids.h"

#include <stdio.h>
#include <string.h>

enum { ROW_DIGITS_MAX = 3, NUMBER_DIGITS_MAX = 9 };

static const char SEPARATORS[] = " ,\t\r\n";

PointName point_name(Point point, int size)
{
    PointName name = {"pass"};
    if (!point_is_pass(point))
        snprintf(name.text, sizeof name.text, "%c%d", 'A' + point.x, size - point.y);
    return name;
}

/* Returns the characters used: 0 if there are no digits, or too many. */
static size_t number_parse(const char *text, size_t digits_max, int *number)
{
    size_t digits = strspn(text, "0123456789");
    if (digits > digits_max)
        return 0;
    *number = 0;
    for (size_t i = 0; i < digits; i++)
        *number = *number * 10 + (text[i] - '0');
    return digits;
}

size_t point_parse(const char *text, int size, Point *point)
{
    int column = (text[0] | 0x20) - 'a';
    if (column < 0 || column > 'z' - 'a')
        return 0;
    int row = 0;
    size_t digits = number_parse(text + 1, ROW_DIGITS_MAX, &row);
    if (digits == 0)
        return 0;
    *point = (Point){column, size - row};
    return digits + 1;
}

bool game_play_list(Game *game, const char *text, MoveListError *error)
{
    const char *at = text + strspn(text, SEPARATORS);
    while (*at) {
        Point point = POINT_PASS;
        size_t length = point_parse(at, game->board.size, &point);
        Event event = length ? game_event_at(game, point) : (Event){.kind = EVENT_PASS};
        if (length == 0)
            length = id_prefix(at, "pass");
        MoveVerdict verdict = length ? game_apply(game, event) : MOVE_OFF_BOARD;
        if (verdict != MOVE_OK) {
            *error =
                (MoveListError){game->count + 1, (size_t)(at - text),
                                length ? length : strcspn(at, SEPARATORS), verdict, length == 0};
            return false;
        }
        at += length;
        at += strspn(at, SEPARATORS);
    }
    return true;
}

const char *event_kind_name(EventKind kind)
{
    static const char *const names[EVENT_KIND_COUNT] = {"place",   "pass",     "swap",    "keep",
                                                        "add_two", "declare",  "offer",   "pick",
                                                        "resign",  "time_out", "forfeit", "agree"};
    return names[kind];
}

EventText event_text(Event event, int size)
{
    EventText word;
    const char *name = event_kind_name(event.kind);
    int length;
    if (event.kind == EVENT_PLACE)
        length = snprintf(word.text, sizeof word.text, "%s", point_name(event.point, size).text);
    else if (event_has_point(event.kind))
        length = snprintf(word.text, sizeof word.text, "%s:%s", name,
                          point_name(event.point, size).text);
    else if (event.kind == EVENT_DECLARE || event_names_loser(event.kind))
        length = snprintf(word.text, sizeof word.text, "%s:%d", name,
                          event.kind == EVENT_DECLARE ? event.count : (int)event.seat + 1);
    else
        length = snprintf(word.text, sizeof word.text, "%s", name);
    if (event.spent_ms > 0)
        snprintf(word.text + length, sizeof word.text - (size_t)length, "@%d", event.spent_ms);
    return word;
}

/* What follows the colon. Returns the characters used. */
static size_t argument_parse(const char *text, int size, Event *event)
{
    if (event_has_point(event->kind))
        return point_parse(text, size, &event->point);
    if (event->kind == EVENT_DECLARE)
        return number_parse(text, ROW_DIGITS_MAX, &event->count);
    event->seat = *text == '1' ? SEAT_ONE : SEAT_TWO;
    return *text == '1' || *text == '2';
}

static size_t named_event_parse(const char *text, int size, Event *event)
{
    for (int kind = EVENT_PASS; kind < EVENT_KIND_COUNT; kind++) {
        size_t name = id_prefix(text, event_kind_name((EventKind)kind));
        if (name == 0)
            continue;
        event->kind = (EventKind)kind;
        if (!event_has_point(event->kind) && !event_names_loser(event->kind) &&
            kind != EVENT_DECLARE)
            return name;
        size_t argument = text[name] == ':' ? argument_parse(text + name + 1, size, event) : 0;
        return argument ? name + 1 + argument : 0;
    }
    return 0;
}

size_t event_parse(const char *text, int size, Event *event)
{
    *event = (Event){.kind = EVENT_PLACE};
    size_t length = point_parse(text, size, &event->point);
    if (length == 0)
        length = named_event_parse(text, size, event);
    if (length == 0 || text[length] != '@')
        return length;
    size_t digits = number_parse(text + length + 1, NUMBER_DIGITS_MAX, &event->spent_ms);
    return digits ? length + 1 + digits : 0;
}

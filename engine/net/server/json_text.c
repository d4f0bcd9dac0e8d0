#include "engine/net/server/json_text.h"

#include "engine/base/text.h"
#include "engine/net/api.h"
#include "engine/rules/notation.h"

#include <string.h>

#define COPY(end, literal) copy(end, literal, sizeof(literal) - 1)

static char *copy(char *end, const char *text, size_t size)
{
    memcpy(end, text, size);
    return end + size;
}

static char *copy_below_100(char *end, int number)
{
    if (number >= 10)
        *end++ = (char)('0' + number / 10);
    *end++ = (char)('0' + number % 10);
    return end;
}

static char *copy_point(char *end, Point point)
{
    end = copy_below_100(COPY(end, "\"x\":"), point.x);
    return copy_below_100(COPY(end, ",\"y\":"), point.y);
}

void write_list_end(GString *json)
{
    if (json->str[json->len - 1] == ',')
        g_string_truncate(json, json->len - 1);
    APPEND(json, "]");
}

void write_points(GString *json, const Point *points, int count)
{
    APPEND(json, "[");
    for (int i = 0; i < count; i++) {
        char text[sizeof "{\"x\":21,\"y\":21}"];
        char *end = point_is_pass(points[i]) ? COPY(text, "null,")
                                             : COPY(copy_point(COPY(text, "{"), points[i]), "},");
        g_string_append_len(json, text, end - text);
    }
    write_list_end(json);
}

static char *copy_act(char *end, const Event *event)
{
    if (event->kind == EVENT_PLACE) {
        end = COPY(end, "{\"type\":\"place\"");
    } else {
        end = g_stpcpy(COPY(end, "{\"type\":\""), event_kind_name(event->kind));
        *end++ = '"';
    }
    if (event_has_point(event->kind))
        end = copy_point(COPY(end, ","), event->point);
    if (event->kind == EVENT_DECLARE)
        end = copy_below_100(COPY(end, ",\"count\":"), event->count);
    return COPY(end, "},");
}

void write_acts(GString *json, const Event *events, int count)
{
    APPEND(json, "[");
    size_t start = json->len;
    g_string_set_size(json,
                      start + (size_t)count * sizeof "{\"type\":\"place\",\"x\":21,\"y\":21}");
    char *end = json->str + start;
    for (int i = 0; i < count; i++) {
        if (!event_is_ending(events[i].kind))
            end = copy_act(end, &events[i]);
    }
    g_assert(end <= json->str + json->len);
    g_string_truncate(json, (size_t)(end - json->str));
    write_list_end(json);
}

void write_board(GString *json, const Board *board)
{
    APPEND(json, "[");
    for (int y = 0; y < board->size; y++) {
        char row[2 * BOARD_MAX_SIZE + 2];
        char *end = row;
        for (int x = 0; x < board->size; x++) {
            *end++ = x == 0 ? '[' : ',';
            *end++ = (char)('0' + board_at(board, (Point){x, y}));
        }
        g_string_append_len(json, row, COPY(end, "],") - row);
    }
    write_list_end(json);
}

void write_terms(GString *json, Terms terms)
{
    if (!api_terms_are_default(terms))
        g_string_append_printf(
            json, "\"terms\":{\"rule\":\"%s\",\"size\":%d,\"opening\":\"%s\",\"clock\":\"%s\"},",
            rule_id(terms.rule), terms.size, opening_id(terms.opening),
            clock_text(terms.clock).text);
    APPEND(json, "\"rulesVersion\":\"");
    g_string_append(json, api_rules_version(terms).text);
    APPEND(json, "\",");
}

static int append_dump(const char *text, size_t size, void *json)
{
    g_string_append_len(json, text, (gssize)size);
    return 0;
}

void write_string(GString *json, const char *text)
{
    g_autofree char *clean = text_clean(text);
    json_t *string = json_string(clean);
    json_dump_callback(string, append_dump, json, JSON_ENCODE_ANY);
    json_decref(string);
}

void write_error(GString *json, const char *code, const char *message)
{
    g_string_append_printf(json, "\"error\":{\"code\":\"%s\",\"message\":", code);
    write_string(json, message);
    APPEND(json, "}");
}

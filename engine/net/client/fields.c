#include "engine/net/client/fields.h"

#include "engine/rules/notation.h"

#include <string.h>

bool field_is(const json_t *object, const char *key, const char *text)
{
    const char *value = json_string_value(json_object_get(object, key));
    return value && strcmp(value, text) == 0;
}

Stone field_color(const json_t *object, const char *key)
{
    if (field_is(object, key, stone_name(STONE_BLACK)))
        return STONE_BLACK;
    return field_is(object, key, stone_name(STONE_WHITE)) ? STONE_WHITE : STONE_NONE;
}

int field_index(const json_t *value, int limit)
{
    double number = json_is_number(value) ? json_number_value(value) : -1;
    return number >= 0 && number < limit && number == (int)number ? (int)number : -1;
}

Point field_point(const json_t *object)
{
    return (Point){field_index(json_object_get(object, "x"), BOARD_MAX_SIZE),
                   field_index(json_object_get(object, "y"), BOARD_MAX_SIZE)};
}

bool field_act(const json_t *object, Event *event)
{
    for (EventKind kind = EVENT_PLACE; kind < EVENT_KIND_COUNT; kind++) {
        if (event_is_ending(kind) || !field_is(object, "type", event_kind_name(kind)))
            continue;
        *event = (Event){.kind = kind};
        if (event_has_point(kind))
            event->point = field_point(object);
        if (kind == EVENT_DECLARE)
            event->count = field_index(json_object_get(object, "count"), OFFERS_MAX + 1);
        return true;
    }
    return false;
}

/* Reading a server's JSON, which may be anything. Every value may be NULL. */
#ifndef ENGINE_NET_CLIENT_FIELDS_H
#define ENGINE_NET_CLIENT_FIELDS_H

#include "engine/rules/event.h"

#include <jansson.h>

/* Whether `object` has the string `text` under `key`. */
bool field_is(const json_t *object, const char *key, const char *text);
/* "black" or "white" under `key`; otherwise STONE_NONE. */
Stone field_color(const json_t *object, const char *key);
/* An integer from 0 to `limit` - 1, written as 7 or as 7.0; otherwise -1. */
int field_index(const json_t *value, int limit);
/* {"x","y"}. A coordinate that is missing or off every board is -1. */
Point field_point(const json_t *object);
/* An act body. False if its type is unknown. */
bool field_act(const json_t *object, Event *event);

#endif

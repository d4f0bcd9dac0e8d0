/* The pieces of JSON that several replies write as text. */
#ifndef ENGINE_NET_SERVER_JSON_TEXT_H
#define ENGINE_NET_SERVER_JSON_TEXT_H

#include "engine/rules/event.h"
#include "engine/rules/terms.h"

#include <glib.h>

#define APPEND(json, literal) g_string_append_len(json, literal, sizeof(literal) - 1)

/* Items are written with a comma after each. This turns the last comma into the bracket. */
void write_list_end(GString *json);
/* A list of {"x","y"}, with null for a pass. */
void write_points(GString *json, const Point *points, int count);
/* A list of act bodies. Endings are left out. */
void write_acts(GString *json, const Event *events, int count);
void write_board(GString *json, const Board *board);
/* The members "terms", unless they are the default, and "rulesVersion", with a comma after each. */
void write_terms(GString *json, Terms terms);
/* Any text. */
void write_string(GString *json, const char *text);
/* The member "error". */
void write_error(GString *json, const char *code, const char *message);

#endif

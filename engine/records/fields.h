/* The meaning of a record's dates, results and rules, as people and programs write them. */
#ifndef ENGINE_RECORDS_FIELDS_H
#define ENGINE_RECORDS_FIELDS_H

#include "engine/rules/game.h"

#include <glib.h>

/* Noon UTC of a date that has its year first; or NULL. */
GDateTime *field_date(const char *text);
/* The local day of a time in seconds since 1970, as YYYY-MM-DD; or "". To be freed. */
char *field_day_of(int64_t time);

/* Who won, and how, according to a result such as "B+R". */
Result field_result(const char *text);
Ending field_ending(const char *text);
/* The reverse, to be freed. Endings that the board shows are not named. */
char *field_result_text(Result result, Ending ending);

/* Also by the name of a Renju opening rule, or by the Gomocup protocol's number. */
bool field_rule(const char *text, Rule *rule);

#endif

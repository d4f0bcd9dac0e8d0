/* The meaning of a record's dates, results, rules and origin, as people and programs write them. */
#ifndef ENGINE_RECORDS_FIELDS_H
#define ENGINE_RECORDS_FIELDS_H

#include "engine/records/formats.h"

/* Each takes one clean line of text. */
void field_read_date(Record *record, const char *text);
void field_read_result(Record *record, const char *text);
void field_read_rule(Record *record, const char *text);
void field_read_origin(Record *record, const char *text);

void field_write_origin(const RecordOrigin *origin, Buffer *output);

/* Who won, according to a result such as "B+R". */
Result field_result_of(const char *text);
/* Noon UTC of a YYYY-MM-DD date, in seconds since 1970. */
bool field_time_of_date(const char *date, int64_t *time);

#endif

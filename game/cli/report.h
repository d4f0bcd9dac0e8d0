/* The parts of `analyze` that come from a record and from an AI's review. */
#ifndef GAME_CLI_REPORT_H
#define GAME_CLI_REPORT_H

#include "engine/records/record.h"

#include <jansson.h>

json_t *report_record_json(const Record *record);
void report_print_record(const Record *record);

#endif

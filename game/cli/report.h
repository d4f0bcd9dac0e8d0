/* The parts of `analyze` that come from a record and from an AI's review. */
#ifndef GAME_CLI_REPORT_H
#define GAME_CLI_REPORT_H

#include "engine/records/record.h"
#include "engine/review/review.h"

#include <jansson.h>

typedef struct {
    AiEntry ai;
    Review review;
} Report;

json_t *report_record_json(const Record *record);
void report_print_record(const Record *record);

/* Returns EXIT_OK, or the exit status after printing why not. */
int report_run_review(const char *spec, const Game *round, int time_ms, Report *report);
json_t *report_review_json(const Report *report, const Game *round);
void report_print_review(const Report *report, const Game *round);

#endif

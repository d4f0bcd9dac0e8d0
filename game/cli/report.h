/* A game, its record and an AI's review of it, as the commands print them. */
#ifndef GAME_CLI_REPORT_H
#define GAME_CLI_REPORT_H

#include "engine/records/replay.h"
#include "engine/review/review.h"

#include <jansson.h>

typedef struct {
    AiEntry ai;
    Review review;
} Report;

/* The members that `analyze` and `status` share. */
json_t *report_game_json(const Game *game);

json_t *report_record_json(const Replay *replay);
void report_print_record(const Replay *replay);

/* Returns EXIT_OK, or the exit status after printing why not. */
int report_run_review(const char *spec, const Replay *replay, int time_ms, Report *report);
json_t *report_review_json(const Report *report);
void report_print_review(const Report *report);

#endif

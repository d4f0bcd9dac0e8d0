/* The arena's progress bar and result. */
#ifndef GAME_CLI_ARENA_REPORT_H
#define GAME_CLI_ARENA_REPORT_H

#include "game/cli/arena/contest.h"
#include "game/cli/progress_bar.h"

#include <jansson.h>

typedef struct {
    const Contest *contest;
    const Sprt *sprt; /* or NULL */
    SprtVerdict verdict;
    const char *names[2];
    int forfeits[2];
    int steps_by_host[2];
    int endings[ENDING_FORFEIT + 1];
    int black_wins;
    json_t *reasons;
    int64_t slowest_us[2];
    ProgressBar bar;
} ArenaReport;

void arena_report_begin(ArenaReport *report, const Contest *contest, const Sprt *sprt);
void arena_report_game(ArenaReport *report, const ArenaGame *game);
void arena_report_progress(ArenaReport *report, const Tally *tally);
/* Prints the result, releases the report and returns the exit status. */
int arena_report_end(ArenaReport *report, const Tally *tally, bool as_json);

#endif

/* The arena's progress bar and result. */
#ifndef GAME_CLI_ARENA_REPORT_H
#define GAME_CLI_ARENA_REPORT_H

#include "game/cli/arena/contest.h"

#include <jansson.h>

enum { ARENA_NAME_SIZE = 96 };

typedef struct {
    const Contest *contest;
    const Sprt *sprt; /* or NULL */
    SprtVerdict verdict;
    char names[2][ARENA_NAME_SIZE];
    int forfeits[2];
    int steps_by_host[2];
    int endings[ENDING_FORFEIT + 1];
    int black_wins;
    json_t *reasons;
    int64_t slowest_us[2];
    int64_t shown_us;
    int bar_length; /* of the progress line now on the terminal */
} ArenaReport;

/* `specs` tell two AIs of one name apart. */
void arena_report_begin(ArenaReport *report, const Contest *contest, const Sprt *sprt,
                        const char *const specs[2]);
void arena_report_game(ArenaReport *report, const ArenaGame *game);
void arena_report_progress(ArenaReport *report, const Tally *tally);
/* Prints the result, releases the report and returns the exit status. */
int arena_report_end(ArenaReport *report, const Tally *tally, bool as_json);

#endif

/* The options that arena and tournament share. */
#ifndef GAME_CLI_CONTEST_FLAGS_H
#define GAME_CLI_CONTEST_FLAGS_H

#include "game/cli/arena/contest.h"
#include "game/cli/host_flags.h"

#include <limits.h>

typedef struct {
    Contest contest;
    bool seed_given; /* by contest_flags_read */
    int size;
    const char *rule, *opening, *clock;
    const char *openings_path;
    const char *save_folder;
    HostOptions host;
    bool as_json;
} ContestFlags;

#define CONTEST_FLAGS_DEFAULT                                                                      \
    {                                                                                              \
        .contest = {.jobs = 1, .seed = -1}, .size = BOARD_DEFAULT_SIZE                             \
    }

/* Entries of a flag table. --games is the command's own. */
#define CONTEST_FLAGS(flags)                                                                       \
    FLAG_INT("--time", "MS", &(flags)->contest.play.turn_time_ms, 1, TURN_MAX_MS,                  \
             "time for each move (default 100, or on a clock its share)"),                         \
        FLAG_TEXT("--rule", "ID", &(flags)->rule,                                                  \
                  "freestyle, standard, renju, caro or caro-exact"),                               \
        FLAG_TEXT("--opening", "ID", &(flags)->opening,                                            \
                  "free, pro, swap, swap2, rif, soosyrv8 or taraguchi10"),                         \
        FLAG_TEXT("--clock", "M+S", &(flags)->clock,                                               \
                  "minutes each, and seconds a move; or 'none'"),                                  \
        FLAG_INT("--size", "N", &(flags)->size, BOARD_MIN_SIZE, BOARD_MAX_SIZE,                    \
                 "the board's size, 9 to 22 (default 15)"),                                        \
        FLAG_TEXT("--openings", "FILE", &(flags)->openings_path,                                   \
                  "one a line: a move string, or offsets from the centre"),                        \
        FLAG_INT("--jobs", "N", &(flags)->contest.jobs, 1, CONTEST_JOBS_MAX,                       \
                 "games to play at once (default 1)"),                                             \
        FLAG_INT("--seed", "N", &(flags)->contest.seed, 0, INT_MAX,                                \
                 "repeat a match (default: random)"),                                              \
        FLAG_SWITCH("--strict", &(flags)->contest.play.strict,                                     \
                    "a move that overruns --time forfeits the game"),                              \
        ALLOWANCE_FLAGS(&(flags)->host),                                                           \
        FLAG_TEXT("--save", "DIR", &(flags)->save_folder, "keep every game there, as SGF"),        \
        FLAG_SWITCH("--scores", &(flags)->contest.play.keeps_scores,                               \
                    "with --save: keep each move's score, depth and time"),                        \
        HOST_FLAGS(&(flags)->host), FLAG_SWITCH("--json", &(flags)->as_json, "print JSON")

/* Fills in the defaults, reads the openings and configures the host. Returns EXIT_OK, and then the
 * contest is to be freed, or the exit status after printing why not. */
int contest_flags_read(const Usage *usage, ContestFlags *flags);

/* Such as "on 15x15, renju, 100 ms a move, seed 1", and a newline. */
void contest_print_terms(const Contest *contest);
/* Says which allowance would have saved an AI that was late, if one would. To be freed. */
char *contest_forfeit_reason(const ArenaGame *game);

#endif

#include "engine/os/program.h"
#include "game/cli/arena/game_folder.h"
#include "game/cli/arena_report.h"
#include "game/cli/commands.h"
#include "game/cli/contest_flags.h"
#include "game/cli/output.h"

#include <stdlib.h>

enum { DEFAULT_GAMES = 100, DEFAULT_SPRT_GAMES = 20000, SPRT_ELO_MAX = 1000 };

typedef struct {
    ContestFlags flags;
    const char *sprt_text;
    Sprt sprt;
    Entrant entrants[2];
    GameFolder folder;
    bool failed;
    Problem problem;
    ArenaReport report;
} Arena;

static bool parse_sprt(const char *text, Sprt *sprt)
{
    char *comma;
    char *end;
    sprt->elo0 = strtod(text, &comma);
    if (comma == text || *comma != ',')
        return false;
    sprt->elo1 = strtod(comma + 1, &end);
    return end > comma + 1 && *end == '\0' && sprt->elo0 >= -SPRT_ELO_MAX &&
           sprt->elo0 < sprt->elo1 && sprt->elo1 <= SPRT_ELO_MAX;
}

static bool find_ais(Arena *arena, const char *const specs[2])
{
    Contest *contest = &arena->flags.contest;
    Settings settings;
    output_load_settings(&settings, NULL);
    for (int side = 0; side < 2; side++) {
        Entrant *entrant = &arena->entrants[side];
        if (!ai_resolve_even_broken(specs[side], &settings, &entrant->ai, &entrant->load_fault))
            return FAIL(&arena->problem, "%s", entrant->load_fault.problem.text);
        if (!ai_plays(&entrant->ai, contest->openings.terms, &arena->problem))
            return false;
    }
    entrants_name(arena->entrants, specs, 2);
    contest->entrants = arena->entrants;
    contest->entrant_count = 2;
    return contest_pair(contest, false, &arena->problem);
}

static const Tally *tally_of(const Arena *arena)
{
    return &arena->flags.contest.pairings[0].tally;
}

static bool on_game_over(void *context, const ArenaGame *game)
{
    Arena *arena = context;
    arena_report_game(&arena->report, game);
    arena->failed = arena->flags.save_folder &&
                    !game_folder_save(&arena->folder, &arena->flags.contest, game, &arena->problem);
    if (arena->sprt_text)
        arena->report.verdict = sprt_verdict(&arena->sprt, tally_of(arena));
    return !arena->failed && arena->report.verdict == SPRT_UNDECIDED && !program_stop_requested();
}

static bool on_tick(void *context)
{
    Arena *arena = context;
    arena_report_progress(&arena->report, tally_of(arena));
    return !program_stop_requested();
}

static int run_arena(Arena *arena, const char *const specs[2])
{
    Contest *contest = &arena->flags.contest;
    const char *save = arena->flags.save_folder;
    if (!find_ais(arena, specs) ||
        (save && !game_folder_open(&arena->folder, save, 0, &arena->problem)))
        return output_error("%s", arena->problem.text);
    program_catch_stop();
    arena_report_begin(&arena->report, contest, arena->sprt_text ? &arena->sprt : NULL);
    contest_play(contest, &(Observer){arena, on_game_over, on_tick});
    int status = arena_report_end(&arena->report, tally_of(arena), arena->flags.as_json);
    return !arena->failed ? status : output_error("%s", arena->problem.text);
}

int command_arena(int argc, char **argv)
{
    Arena arena = {.flags = CONTEST_FLAGS_DEFAULT};
    Contest *contest = &arena.flags.contest;
    const Flag flags[] = {
        FLAG_INT("--games", "N", &contest->games, 1, CONTEST_GAMES_MAX,
                 "games to play (default 100, or 20000 with --sprt)"),
        FLAG_TEXT("--sprt", "ELO0,ELO1", &arena.sprt_text,
                  "stop once one of the two differences is accepted"),
        CONTEST_FLAGS(&arena.flags),
        {0},
    };
    const Usage usage = {
        .command = "fiveline-cli arena",
        .synopsis = "AI AI [OPTION...]",
        .about = "Plays two AIs, each opening with both colours, and rates the first.\n"
                 "Ctrl+C prints the result so far.\n" AI_HELP,
        .flags = flags,
        .min_operands = 2,
        .max_operands = 2,
    };
    Arguments arguments;
    if (!flags_parse(&usage, argc, argv, &arguments))
        return arguments.exit_status;
    if (arena.sprt_text && !parse_sprt(arena.sprt_text, &arena.sprt))
        return flags_usage_error(&usage,
                                 "--sprt takes two Elo differences, the lower first, such "
                                 "as 0,20; not '%s'",
                                 arena.sprt_text);
    if (contest->games == 0)
        contest->games = arena.sprt_text ? DEFAULT_SPRT_GAMES : DEFAULT_GAMES;
    int status = contest_flags_read(&usage, &arena.flags);
    if (status != EXIT_OK)
        return status;
    status = run_arena(&arena, arguments.operands);
    contest_free(contest);
    return status;
}

#include "engine/os/entropy.h"
#include "engine/os/file.h"
#include "engine/os/program.h"
#include "engine/words/terms.h"
#include "game/cli/arena_report.h"
#include "game/cli/commands.h"
#include "game/cli/host_flags.h"
#include "game/cli/output.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define GAME_FILE_PREFIX "game-"

enum {
    DEFAULT_GAMES = 100,
    DEFAULT_SPRT_GAMES = 20000,
    DEFAULT_TIME_MS = 100,
    TIME_MAX_MS = 3600000,
    SPRT_ELO_MAX = 1000,
};

typedef struct {
    Contest contest;
    Terms terms;
    const char *rule_text, *opening_text, *clock_text;
    const char *openings_path;
    const char *save_folder;
    const char *sprt_text;
    Sprt sprt;
    HostOptions host;
    bool as_json;
    long saved_before; /* how many of the folder's numbers are not ours */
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

static bool read_terms(Arena *arena)
{
    Terms *terms = &arena->terms;
    Problem *problem = &arena->problem;
    return (!arena->rule_text || rule_read(arena->rule_text, &terms->rule, problem)) &&
           (!arena->opening_text || opening_read(arena->opening_text, &terms->opening, problem)) &&
           (!arena->clock_text || clock_read(arena->clock_text, &terms->clock, problem)) &&
           terms_check(*terms, problem);
}

static bool prepare_folder(Arena *arena)
{
    g_auto(GStrv) names = NULL;
    if (!folder_make(arena->save_folder, &arena->problem) ||
        folder_names(arena->save_folder, &names, &arena->problem) != FILE_OK)
        return false;
    for (char **name = names; *name; name++) {
        if (!g_str_has_prefix(*name, GAME_FILE_PREFIX))
            continue;
        long number = strtol(*name + strlen(GAME_FILE_PREFIX), NULL, 10);
        if (number > arena->saved_before && number < INT_MAX / 2)
            arena->saved_before = number;
    }
    return true;
}

static bool find_ais(Arena *arena, const char *const specs[2])
{
    Settings settings;
    output_load_settings(&settings, NULL);
    host_configure(arena->host);
    for (int side = 0; side < 2; side++) {
        AiEntry *ai = &arena->contest.ais[side];
        Fault *fault = &arena->contest.load_faults[side];
        if (!ai_resolve_even_broken(specs[side], &settings, ai, fault))
            return FAIL(&arena->problem, "%s", fault->problem.text);
        if (!ai_plays(ai, arena->terms, &arena->problem))
            return false;
    }
    return true;
}

static bool save_game(Arena *arena, const ArenaGame *game)
{
    const char *const names[2] = {arena->report.names[0], arena->report.names[1]};
    /* Another arena may be saving here too: a name that it has taken is passed over. */
    for (;; arena->saved_before++) {
        g_autofree char *name =
            g_strdup_printf(GAME_FILE_PREFIX "%04ld.sgf", arena->saved_before + game->number);
        g_autofree char *path = g_build_filename(arena->save_folder, name, NULL);
        if (arena_game_save(game, names, path, &arena->problem))
            return true;
        if (!g_file_test(path, G_FILE_TEST_EXISTS))
            return false;
    }
}

static bool on_game_over(void *context, const ArenaGame *game, const Tally *tally)
{
    Arena *arena = context;
    arena_report_game(&arena->report, game);
    arena->failed = arena->save_folder && !save_game(arena, game);
    if (arena->sprt_text)
        arena->report.verdict = sprt_verdict(&arena->sprt, tally);
    return !arena->failed && arena->report.verdict == SPRT_UNDECIDED && !program_stop_requested();
}

static bool on_tick(void *context, const Tally *tally)
{
    Arena *arena = context;
    arena_report_progress(&arena->report, tally);
    return !program_stop_requested();
}

static int run_arena(Arena *arena, const char *const specs[2])
{
    if (!find_ais(arena, specs) || (arena->save_folder && !prepare_folder(arena)))
        return output_error("%s", arena->problem.text);
    program_catch_stop();
    arena_report_begin(&arena->report, &arena->contest, arena->sprt_text ? &arena->sprt : NULL,
                       specs);
    const Observer observer = {arena, on_game_over, on_tick};
    Tally tally;
    contest_play(&arena->contest, &observer, &tally);
    int status = arena_report_end(&arena->report, &tally, arena->as_json);
    return !arena->failed ? status : output_error("%s", arena->problem.text);
}

int command_arena(int argc, char **argv)
{
    Arena arena = {.terms = terms_plain(BOARD_DEFAULT_SIZE)};
    Contest *contest = &arena.contest;
    contest->jobs = 1;
    contest->seed = (int)(entropy_seed() & INT_MAX);
    const Flag flags[] = {
        FLAG_INT("--games", "N", &contest->games, 1, CONTEST_GAMES_MAX,
                 "games to play (default 100, or 20000 with --sprt)"),
        FLAG_INT("--time", "MS", &contest->turn_time_ms, 1, TIME_MAX_MS,
                 "time for each move (default 100, or on a clock its share)"),
        FLAG_TEXT("--rule", "ID", &arena.rule_text,
                  "freestyle, standard, renju, caro or caro-exact"),
        FLAG_TEXT("--opening", "ID", &arena.opening_text,
                  "free, pro, swap, swap2, rif, soosyrv8 or taraguchi10"),
        FLAG_TEXT("--clock", "M+S", &arena.clock_text,
                  "minutes each, and seconds a move; or 'none'"),
        FLAG_INT("--size", "N", &arena.terms.size, BOARD_MIN_SIZE, BOARD_MAX_SIZE,
                 "the board's size, 9 to 22 (default 15)"),
        FLAG_TEXT("--openings", "FILE", &arena.openings_path,
                  "one a line: a move string, or offsets from the centre"),
        FLAG_INT("--jobs", "N", &contest->jobs, 1, CONTEST_JOBS_MAX,
                 "games to play at once (default 1)"),
        FLAG_INT("--seed", "N", &contest->seed, 0, INT_MAX, "repeat a match (default: random)"),
        FLAG_TEXT("--sprt", "ELO0,ELO1", &arena.sprt_text,
                  "stop once one of the two differences is accepted"),
        FLAG_TEXT("--save", "DIR", &arena.save_folder, "keep every game there, as SGF"),
        HOST_FLAGS(&arena.host),
        FLAG_SWITCH("--json", &arena.as_json, "print JSON"),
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
    if (!read_terms(&arena))
        return flags_usage_error(&usage, "%s", arena.problem.text);
    if (contest->turn_time_ms == 0)
        contest->turn_time_ms = clock_is_on(arena.terms.clock) ? TIME_MAX_MS : DEFAULT_TIME_MS;
    if (contest->games == 0)
        contest->games = arena.sprt_text ? DEFAULT_SPRT_GAMES : DEFAULT_GAMES;
    if (!openings_read(&contest->openings, arena.openings_path, arena.terms, &arena.problem))
        return output_error("%s", arena.problem.text);
    int status = run_arena(&arena, arguments.operands);
    openings_free(&contest->openings);
    return status;
}

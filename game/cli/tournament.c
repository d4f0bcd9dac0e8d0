#include "engine/os/program.h"
#include "game/cli/arena/game_folder.h"
#include "game/cli/commands.h"
#include "game/cli/contest_flags.h"
#include "game/cli/output.h"
#include "game/cli/progress_bar.h"
#include "game/cli/tournament/journal.h"
#include "game/cli/tournament/roster.h"
#include "game/cli/tournament/standings.h"

enum {
    DEFAULT_GAMES = 20,
    FORFEITS_SHOWN = 3,
    /* In a row. Waiting for one that never starts would take 15 s for each of its games. */
    SILENT_GAMES_MAX = 4,
    FAILED_STARTS_MAX = 2,
};

typedef struct {
    ContestFlags flags;
    bool gauntlet, fresh;
    const char *csv_path;

    Journal journal;
    GameFolder folder;
    ProgressBar bar;
    int64_t began_us;
    int resumed; /* games of an earlier run */
    int forfeits[ENTRANTS_MAX], forfeits_shown[ENTRANTS_MAX], failed_starts[ENTRANTS_MAX];
    bool has_moved[ENTRANTS_MAX];
    int silent_games[ENTRANTS_MAX]; /* lost by a first move that never came */
    bool failed;
    Problem problem;
} Tournament;

static void tell_forfeit(Tournament *tournament, const ArenaGame *game, int loser)
{
    const Entrant *entrant = &tournament->flags.contest.entrants[loser];
    bool for_good = entrant->load_fault.kind != FAULT_NONE;
    int *shown = &tournament->forfeits_shown[loser];
    if (*shown > FORFEITS_SHOWN)
        return;
    g_autofree char *reason = contest_forfeit_reason(game);
    progress_bar_clear(&tournament->bar);
    if (for_good)
        fprintf(stderr, "%s forfeits every game from here on: %s\n", entrant->name, reason);
    else if (*shown < FORFEITS_SHOWN)
        fprintf(stderr, "Game %d: %s forfeits: %s\n", game->number, entrant->name, reason);
    else
        fprintf(stderr, "%s forfeits again; the table will say how often\n", entrant->name);
    *shown = for_good ? FORFEITS_SHOWN + 1 : *shown + 1;
}

static void note_forfeits(Tournament *tournament, const ArenaGame *game)
{
    Contest *contest = &tournament->flags.contest;
    const int *seated = contest_pairing_of(contest, game->number)->entrants;
    bool forfeited = game->game.ending == ENDING_FORFEIT;
    int loser = seated[arena_game_outcome(game) == OUTCOME_WIN];
    if (!forfeited || game->forfeit_stage != STAGE_START)
        tournament->failed_starts[seated[0]] = tournament->failed_starts[seated[1]] = 0;
    else if (++tournament->failed_starts[loser] == FAILED_STARTS_MAX)
        contest->entrants[loser].load_fault = game->forfeit;
    for (int seat = 0; seat < 2; seat++)
        tournament->has_moved[seated[seat]] |= game->stages[seat] == STAGE_PLAY;
    if (!forfeited)
        return;
    /* Waiting for it in every game would take longer than all the rest. */
    bool silent = game->forfeit.kind == FAULT_TIMEOUT && game->forfeit_stage == STAGE_FIRST_MOVE;
    if (silent && !tournament->has_moved[loser] &&
        ++tournament->silent_games[loser] == SILENT_GAMES_MAX)
        contest->entrants[loser].load_fault = game->forfeit;
    tournament->forfeits[loser]++;
    tell_forfeit(tournament, game, loser);
}

static void warn_of_journal(Tournament *tournament, const Problem *problem)
{
    progress_bar_clear(&tournament->bar);
    output_warning("this tournament cannot be resumed if it stops: %s", problem->text);
}

static bool on_game_over(void *context, const ArenaGame *game)
{
    Tournament *tournament = context;
    const Contest *contest = &tournament->flags.contest;
    note_forfeits(tournament, game);
    tournament->failed =
        tournament->flags.save_folder &&
        !game_folder_save(&tournament->folder, contest, game, &tournament->problem);
    Problem problem;
    if (!tournament->failed && !journal_add(&tournament->journal, contest, game, &problem))
        warn_of_journal(tournament, &problem);
    return !tournament->failed && !program_stop_requested();
}

static bool on_tick(void *context)
{
    Tournament *tournament = context;
    const Contest *contest = &tournament->flags.contest;
    int played = contest->played - tournament->resumed, total = contest_total(contest);
    int64_t elapsed_us = g_get_monotonic_time() - tournament->began_us;
    int seconds =
        played ? (int)(elapsed_us / played * (total - contest->played) / G_USEC_PER_SEC) : 0;
    g_autofree char *left = g_strdup_printf("about %d:%02d left", seconds / 60, seconds % 60);
    progress_bar_show(&tournament->bar, contest->played, total, played ? left : "");
    return !program_stop_requested();
}

static void resume(Tournament *tournament)
{
    Contest *contest = &tournament->flags.contest;
    const JournalOptions options = {tournament->flags.seed_given, tournament->fresh};
    Problem problem;
    if (!journal_open(&tournament->journal, contest, options, tournament->forfeits, &problem))
        warn_of_journal(tournament, &problem);
    tournament->resumed = contest->played;
    if (contest->played > 0)
        fprintf(stderr, "Resuming after %d of %d games; --fresh starts again.\n", contest->played,
                contest_total(contest));
    if (tournament->journal.outdated > 0)
        fprintf(stderr, "Games to play again, since an AI's file has changed: %d.\n",
                tournament->journal.outdated);
}

static bool write_csv(Tournament *tournament, const Standings *standings)
{
    g_autoptr(GString) csv = standings_csv(standings);
    return file_write(tournament->csv_path, csv->str, csv->len, &tournament->problem);
}

static int report(Tournament *tournament)
{
    const Contest *contest = &tournament->flags.contest;
    if (contest->played < contest_total(contest))
        fprintf(stderr, "Stopped after %d of %d games.%s\n", contest->played,
                contest_total(contest),
                tournament->journal.file ? " The same command goes on from there." : "");
    Standings standings;
    standings_make(&standings, contest, tournament->forfeits);
    int status = EXIT_OK;
    if (tournament->flags.as_json) {
        status = output_json(standings_json(&standings));
    } else {
        printf("%s of %d AIs, %d games a pair, ", tournament->gauntlet ? "Gauntlet" : "Round-robin",
               contest->entrant_count, contest->games);
        contest_print_terms(contest);
        g_autoptr(GString) text = standings_text(&standings);
        fputs(text->str, stdout);
    }
    if (tournament->csv_path && !write_csv(tournament, &standings))
        tournament->failed = true;
    standings_free(&standings);
    return tournament->failed ? output_error("%s", tournament->problem.text) : status;
}

static int play(Tournament *tournament)
{
    Contest *contest = &tournament->flags.contest;
    const char *save = tournament->flags.save_folder;
    resume(tournament);
    int status;
    if (save &&
        !game_folder_open(&tournament->folder, save, contest->played, &tournament->problem)) {
        status = output_error("%s", tournament->problem.text);
    } else {
        program_catch_stop();
        tournament->bar = progress_bar_begin();
        tournament->began_us = g_get_monotonic_time();
        contest_play(contest, &(Observer){tournament, on_game_over, on_tick});
        progress_bar_clear(&tournament->bar);
        status = report(tournament);
    }
    /* If the results could not be written, the next run only has to write them. */
    bool done =
        status == EXIT_OK && fflush(stdout) == 0 && contest->played == contest_total(contest);
    journal_close(&tournament->journal, done);
    return status;
}

static int run_tournament(Tournament *tournament, const char *const *specs)
{
    Contest *contest = &tournament->flags.contest;
    Settings settings;
    output_load_settings(&settings, NULL);
    Roster roster;
    bool ready =
        roster_read(&roster, specs, &settings, contest->openings.terms, &tournament->problem);
    for (unsigned i = 0; i < roster.warnings->len; i++)
        output_warning("%s", (const char *)roster.warnings->pdata[i]);
    contest->entrants = (Entrant *)(void *)roster.entrants->data;
    contest->entrant_count = (int)roster.entrants->len;
    ready = ready && contest_pair(contest, tournament->gauntlet, &tournament->problem);
    int status = ready ? play(tournament) : output_error("%s", tournament->problem.text);
    roster_free(&roster);
    return status;
}

int command_tournament(int argc, char **argv)
{
    Tournament tournament = {.flags = CONTEST_FLAGS_DEFAULT};
    Contest *contest = &tournament.flags.contest;
    contest->games = DEFAULT_GAMES;
    const Flag flags[] = {
        FLAG_INT("--games", "N", &contest->games, 1, CONTEST_GAMES_MAX,
                 "games for each pair (default 20)"),
        FLAG_SWITCH("--gauntlet", &tournament.gauntlet,
                    "only the first AI against each of the others"),
        FLAG_TEXT("--csv", "FILE", &tournament.csv_path, "also write the table there"),
        FLAG_SWITCH("--fresh", &tournament.fresh, "start again, rather than resume"),
        CONTEST_FLAGS(&tournament.flags),
        {0},
    };
    const Usage usage = {
        .command = "fiveline-cli tournament",
        .synopsis = "AI|FOLDER... [OPTION...]",
        .about = "Plays every AI against every other, and prints a cross-table with Elo.\n"
                 "A folder enters all the AIs in it. After Ctrl+C or a kill, the same command\n"
                 "goes on where it stopped.\n" AI_HELP,
        .flags = flags,
        .min_operands = 1,
        .max_operands = ENTRANTS_MAX,
    };
    Arguments arguments;
    if (!flags_parse(&usage, argc, argv, &arguments))
        return arguments.exit_status;
    int status = contest_flags_read(&usage, &tournament.flags);
    if (status != EXIT_OK)
        return status;
    status = run_tournament(&tournament, arguments.operands);
    contest_free(contest);
    return status;
}

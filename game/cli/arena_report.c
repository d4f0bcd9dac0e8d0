#include "game/cli/arena_report.h"

#include "engine/base/flags.h"
#include "engine/os/program.h"
#include "game/cli/contest_flags.h"
#include "game/cli/output.h"

#include <math.h>

static const char *const VERDICT_NAMES[] = {"undecided", "H0", "H1"};

void arena_report_begin(ArenaReport *report, const Contest *contest, const Sprt *sprt)
{
    *report = (ArenaReport){.contest = contest,
                            .sprt = sprt,
                            .names = {contest->entrants[0].name, contest->entrants[1].name},
                            .reasons = json_array(),
                            .bar = progress_bar_begin()};
}

void arena_report_game(ArenaReport *report, const ArenaGame *game)
{
    for (int side = 0; side < 2; side++) {
        report->slowest_us[side] = MAX(report->slowest_us[side], game->slowest_us[side]);
        report->steps_by_host[side] += game->steps_by_host[side];
    }
    report->endings[game->game.ending]++;
    report->black_wins += game->game.result == RESULT_BLACK;
    if (game->game.ending != ENDING_FORFEIT)
        return;
    int loser = arena_game_outcome(game) == OUTCOME_LOSS ? 0 : 1;
    const char *reason = game->forfeit.problem.text;
    report->forfeits[loser]++;
    json_array_append_new(report->reasons,
                          json_pack("{si si ss ss}", "game", game->number, "ai", loser + 1, "kind",
                                    fault_kind_name(game->forfeit.kind), "reason", reason));
    progress_bar_clear(&report->bar);
    g_autofree char *advised = contest_forfeit_reason(game);
    fprintf(stderr, "Game %d: %s forfeits: %s\n", game->number, report->names[loser], advised);
}

void arena_report_progress(ArenaReport *report, const Tally *tally)
{
    int played = tally_games(tally);
    g_autoptr(GString) line = g_string_new(NULL);
    g_string_printf(line, "+%d -%d =%d", tally->games[OUTCOME_WIN], tally->games[OUTCOME_LOSS],
                    tally->games[OUTCOME_DRAW]);
    if (!tally_is_sweep(tally))
        g_string_append_printf(line, "  Elo %+.0f", tally_elo(tally).value);
    if (report->sprt && played > 0)
        g_string_append_printf(line, "  LLR %+.2f", sprt_log_likelihood(report->sprt, tally));
    progress_bar_show(&report->bar, played, report->contest->games, line->str);
}

/* Null until there is a game to go by. */
static json_t *figure(const Tally *tally, double value)
{
    return tally_games(tally) ? json_real(round(value * 100) / 100 + 0.0) : json_null();
}

static json_t *result_json(const ArenaReport *report, const Tally *tally)
{
    const Contest *contest = report->contest;
    Terms terms = contest->openings.terms;
    int games = tally_games(tally);
    Estimate elo = games ? tally_elo(tally) : (Estimate){0};
    json_t *result = json_pack(
        "{si si si si so so so so si s[ss] ss si si s[ff] sO}", "wins", tally->games[OUTCOME_WIN],
        "losses", tally->games[OUTCOME_LOSS], "draws", tally->games[OUTCOME_DRAW], "forfeits",
        report->forfeits[0] + report->forfeits[1], "elo", figure(tally, elo.value), "eloError",
        figure(tally, (elo.high - elo.low) / 2), "eloLow", figure(tally, elo.low), "eloHigh",
        figure(tally, elo.high), "games", games, "names", report->names[0], report->names[1],
        "rule", rule_id(terms.rule), "size", terms.size, "seed", contest->seed, "slowestMs",
        (double)report->slowest_us[0] / 1000, (double)report->slowest_us[1] / 1000,
        "forfeitReasons", report->reasons);
    json_t *endings = json_object();
    for (Ending ending = ENDING_FIVE; ending <= ENDING_FORFEIT; ending++)
        json_object_set_new(endings, ending_name(ending), json_integer(report->endings[ending]));
    json_object_update_new(result,
                           json_pack("{ss ss so si s[ii]}", "opening", opening_id(terms.opening),
                                     "clock", clock_text(terms.clock).text, "endings", endings,
                                     "blackWins", report->black_wins, "stepsByHost",
                                     report->steps_by_host[0], report->steps_by_host[1]));
    if (report->sprt)
        json_object_set_new(
            result, "sprt",
            json_pack("{sf sf so ss}", "elo0", report->sprt->elo0, "elo1", report->sprt->elo1,
                      "llr", figure(tally, games ? sprt_log_likelihood(report->sprt, tally) : 0),
                      "result", VERDICT_NAMES[report->verdict]));
    return result;
}

static void print_strength(const ArenaReport *report, const Tally *tally)
{
    Estimate score = tally_score(tally);
    Estimate elo = tally_elo(tally);
    printf("Score     %.1f%% (95%%: %.1f to %.1f)\n", 100 * score.value, 100 * score.low,
           100 * score.high);
    if (!tally_is_sweep(tally))
        printf("Elo       %+.0f +/- %.0f (95%%: %+.0f to %+.0f)\n", elo.value,
               (elo.high - elo.low) / 2, elo.low, elo.high);
    else if (elo.value > 0)
        printf("Elo       at least %+.0f (95%%)\n", elo.low);
    else
        printf("Elo       at most %+.0f (95%%)\n", elo.high);
    if (report->sprt)
        printf("SPRT      %s%s (H0: %+g Elo, H1: %+g Elo; LLR %+.2f, bounds +/- %.2f)\n",
               VERDICT_NAMES[report->verdict], report->verdict == SPRT_UNDECIDED ? "" : " accepted",
               report->sprt->elo0, report->sprt->elo1, sprt_log_likelihood(report->sprt, tally),
               SPRT_BOUND);
}

/* Only what the lines above do not already say. */
static void print_remarks(const ArenaReport *report)
{
    int fouls = report->endings[ENDING_FOUL], late = report->endings[ENDING_TIME];
    if (fouls + late > 0)
        printf("Lost      %d by a foul, %d on time\n", fouls, late);
    for (int side = 0; side < 2; side++)
        if (report->steps_by_host[side] > 0)
            printf("Opening   the host decided %d of %s's steps\n", report->steps_by_host[side],
                   report->names[side]);
}

static void print_result(const ArenaReport *report, const Tally *tally)
{
    printf("%s against %s ", report->names[0], report->names[1]);
    contest_print_terms(report->contest);
    printf("Games     %d: %d won, %d lost, %d drawn\n", tally_games(tally),
           tally->games[OUTCOME_WIN], tally->games[OUTCOME_LOSS], tally->games[OUTCOME_DRAW]);
    if (tally_games(tally) == 0)
        return;
    print_strength(report, tally);
    printf("Forfeits  %s %d, %s %d\n", report->names[0], report->forfeits[0], report->names[1],
           report->forfeits[1]);
    printf("Slowest   %s %.1f ms, %s %.1f ms\n", report->names[0],
           (double)report->slowest_us[0] / 1000, report->names[1],
           (double)report->slowest_us[1] / 1000);
    print_remarks(report);
}

int arena_report_end(ArenaReport *report, const Tally *tally, bool as_json)
{
    progress_bar_clear(&report->bar);
    if (program_stop_requested())
        fprintf(stderr, "Stopped after %d of %d games.\n", tally_games(tally),
                report->contest->games);
    int status = EXIT_OK;
    if (as_json)
        status = output_json(result_json(report, tally));
    else
        print_result(report, tally);
    json_decref(report->reasons);
    return status;
}

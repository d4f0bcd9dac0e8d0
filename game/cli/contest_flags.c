#include "game/cli/contest_flags.h"

#include "engine/os/entropy.h"
#include "engine/words/terms.h"
#include "game/cli/output.h"

enum { DEFAULT_TIME_MS = 100 };

static bool read_terms(const ContestFlags *flags, Terms *terms, Problem *problem)
{
    *terms = terms_plain(flags->size);
    return (!flags->rule || rule_read(flags->rule, &terms->rule, problem)) &&
           (!flags->opening || opening_read(flags->opening, &terms->opening, problem)) &&
           (!flags->clock || clock_read(flags->clock, &terms->clock, problem)) &&
           terms_check(*terms, problem);
}

int contest_flags_read(const Usage *usage, ContestFlags *flags)
{
    Contest *contest = &flags->contest;
    Terms terms;
    Problem problem;
    if (!read_terms(flags, &terms, &problem))
        return flags_usage_error(usage, "%s", problem.text);
    if (contest->play.keeps_scores && !flags->save_folder)
        return flags_usage_error(usage, "--scores goes with --save DIR");
    if (contest->play.turn_time_ms == 0)
        contest->play.turn_time_ms = clock_is_on(terms.clock) ? TURN_MAX_MS : DEFAULT_TIME_MS;
    flags->seed_given = contest->seed >= 0;
    if (!flags->seed_given)
        contest->seed = (int)(entropy_seed() & INT_MAX);
    host_configure(flags->host);
    return openings_read(&contest->openings, flags->openings_path, terms, &problem)
               ? EXIT_OK
               : output_error("%s", problem.text);
}

void contest_print_terms(const Contest *contest)
{
    Terms terms = contest->openings.terms;
    printf("on %dx%d, ", terms.size, terms.size);
    if (terms.rule != RULE_FREESTYLE)
        printf("%s, ", rule_id(terms.rule));
    if (terms.opening != OPENING_FREE)
        printf("%s, ", opening_id(terms.opening));
    if (clock_is_on(terms.clock))
        printf("clock %s", clock_text(terms.clock).text);
    else
        printf("%d ms a move", contest->play.turn_time_ms);
    printf("%s, seed %d\n", contest->play.strict ? ", strict" : "", contest->seed);
}

char *contest_forfeit_reason(const ArenaGame *game)
{
    static const char *const ADVICE[] = {[STAGE_START] = " (--start-time allows more)",
                                         [STAGE_FIRST_MOVE] =
                                             " (its first move; --first-move-time allows more)",
                                         [STAGE_PLAY] = ""};
    bool late = game->forfeit.kind == FAULT_TIMEOUT;
    return g_strconcat(game->forfeit.problem.text, late ? ADVICE[game->forfeit_stage] : "", NULL);
}

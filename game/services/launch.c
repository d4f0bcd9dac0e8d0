#include "game/services/launch.h"

#include "engine/base/text.h"
#include "engine/words/terms.h"

#include <glib.h>
#include <string.h>

static void override_id(char id[ID_SIZE], const char *flag)
{
    if (flag) {
        g_autofree char *lower = g_ascii_strdown(flag, -1);
        text_copy_clean(id, ID_SIZE, lower);
    }
}

/* What the flags say comes first: the terms that they leave out give way to it. */
static bool override_terms(const Launch *launch, Terms *terms, Problem *problem)
{
    if (launch->opening && !opening_read(launch->opening, &terms->opening, problem))
        return false;
    if (launch->opening && opening_needs_renju(terms->opening)) {
        terms->rule = RULE_RENJU;
        terms->size = RENJU_OPENING_SIZE;
    }
    if (launch->size)
        terms->size = launch->size;
    if ((launch->rule && !rule_read(launch->rule, &terms->rule, problem)) ||
        (launch->clock && !clock_read(launch->clock, &terms->clock, problem)))
        return false;
    if (!launch->opening && !terms_are_valid(*terms))
        terms->opening = OPENING_FREE;
    return terms_check(*terms, problem);
}

bool launch_check(const Launch *launch, Problem *problem)
{
    Terms terms = terms_plain(BOARD_DEFAULT_SIZE);
    return override_terms(launch, &terms, problem);
}

void launch_apply(const Launch *launch, const Match *saved, Settings *settings)
{
    Terms terms = settings_terms(settings);
    /* Defaults that stand in for an unreadable file are no reason to give a match up. */
    if (saved && settings->unreadable) {
        terms = saved->round.terms;
        settings->opener = saved->opener;
        text_copy(settings->opponent, ID_SIZE, saved->opponent);
    }
    bool valid = override_terms(launch, &terms, NULL);
    g_assert(valid);
    if (launch->for_picture) /* its sample game has no opening */
        terms.opening = OPENING_FREE;
    settings_set_terms(settings, terms);
    settings->new_match |= launch->new_match;
    override_id(settings->opponent, launch->ai);
    override_id(settings->theme, launch->theme);
    if (strcmp(settings->opponent, OPPONENT_HUMAN) != 0)
        text_copy(settings->level, ID_SIZE, settings->opponent);
}

#include "game/services/launch.h"

#include "engine/base/text.h"
#include "game/model/plan.h"

#include <glib.h>
#include <string.h>

static void override_id(char id[ID_SIZE], const char *flag)
{
    if (flag) {
        g_autofree char *lower = g_ascii_strdown(flag, -1);
        text_copy_clean(id, ID_SIZE, lower);
    }
}

void launch_apply(const Launch *launch, const Match *saved, Settings *settings)
{
    MatchPlan plan = plan_of_settings(settings);
    /* Defaults that stand in for an unreadable file are no reason to give a match up. */
    if (saved && settings->unreadable) {
        plan.terms = saved->round.terms;
        plan.opener = saved->opener;
        text_copy(settings->opponent, ID_SIZE, saved->opponent);
    }
    if (launch->size)
        plan.terms.size = launch->size;
    plan_to_settings(&plan, settings);
    settings->new_match |= launch->new_match;
    override_id(settings->opponent, launch->ai);
    override_id(settings->theme, launch->theme);
    if (strcmp(settings->opponent, OPPONENT_HUMAN) != 0)
        text_copy(settings->level, ID_SIZE, settings->opponent);
}

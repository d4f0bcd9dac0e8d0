#include "game/model/plan.h"

#include <string.h>

MatchPlan plan_of_settings(const Settings *settings)
{
    MatchPlan plan = {.terms = settings_terms(settings), .opener = settings->opener};
    memcpy(plan.names, settings->names, sizeof plan.names);
    return plan;
}

bool plan_to_settings(const MatchPlan *plan, Settings *settings)
{
    settings_set_terms(settings, plan->terms);
    settings->opener = plan->opener;
    bool first_fits = settings_set_name(settings, SEAT_ONE, plan->names[SEAT_ONE]);
    return settings_set_name(settings, SEAT_TWO, plan->names[SEAT_TWO]) && first_fits;
}

bool plan_fits_match(const MatchPlan *plan, const Match *match)
{
    return terms_equal(plan->terms, match->round.terms) && plan->opener == match->opener;
}

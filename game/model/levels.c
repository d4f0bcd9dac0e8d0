#include "game/model/levels.h"

#include <string.h>

#define FALLBACK_LEVEL "steady"

bool level_can_play(const AiEntry *ai, Terms terms, Problem *why)
{
    return ai && ai_plays(ai, terms, why);
}

const AiEntry *level_find(const App *app, const char *id, Terms terms)
{
    const AiEntry *ai = catalog_find_ai(&app->catalog, id);
    return level_can_play(ai, terms, NULL) ? ai : NULL;
}

const AiEntry *level_suggest(const App *app, Terms terms)
{
    const AiEntry *ai = level_find(app, app->settings.level, terms);
    if (!ai)
        ai = level_find(app, FALLBACK_LEVEL, terms);
    for (int i = 0; !ai && i < app->catalog.ai_count; i++)
        ai = level_find(app, app->catalog.ais[i].id, terms);
    return ai;
}

void level_seat(const App *app, Session *session, Seat seat, const char *id)
{
    const AiEntry *ai = catalog_find_ai(&app->catalog, id);
    MatchPlan plan = plan_of_settings(&app->settings);
    if (strcmp(id, OPPONENT_HUMAN) == 0)
        session_seat(session, seat, CONTROLLER_PERSON, "", plan.names[seat]);
    else
        session_seat(session, seat, CONTROLLER_AI, id, ai ? ai->name : id);
}

#include "game/model/levels.h"

#include "engine/base/i18n.h"

#include <string.h>

#define FALLBACK_LEVEL "steady"

bool level_option_tempers(const AiEntry *ai, const AiOption *option)
{
    return ai->origin == ORIGIN_BUNDLED &&
           (strcmp(option->id, "step") == 0 || strcmp(option->id, "strength") == 0);
}

static bool is_tempered(const AiEntry *ai)
{
    for (const AiOption *option = ai->options; option < ai->options + ai->option_count; option++) {
        if (level_option_tempers(ai, option) && option->value != option->default_value)
            return true;
    }
    return false;
}

/* The step that the AI has to be told to play, or 0. An AI that has the id itself comes first. */
static int step_by_option(const App *app, const char *id)
{
    int step = ladder_find(id);
    return step && ladder_needs_option(step) && !catalog_find_ai(&app->catalog, id) ? step : 0;
}

const AiEntry *level_ai_of(const App *app, const char *id)
{
    int step = step_by_option(app, id);
    return catalog_find_ai(&app->catalog, step ? ladder_step(step)->ai : id);
}

int level_step(const App *app, const char *id)
{
    const AiEntry *ai = level_ai_of(app, id);
    bool stands = ai && ai->origin == ORIGIN_BUNDLED;
    return stands && (step_by_option(app, id) || !is_tempered(ai)) ? ladder_find(id) : 0;
}

Sentence level_title(const App *app, const char *id)
{
    const AiEntry *ai = level_ai_of(app, id);
    if (!ai)
        return sentence("%s", id);
    const char *name = ai->origin == ORIGIN_BUNDLED ? _(ai->name) : ai->name;
    int step = step_by_option(app, id);
    return step ? sentence("%s %d", name, step) : sentence("%s", name);
}

bool level_can_play(const AiEntry *ai, Terms terms, Problem *why)
{
    return ai && ai_plays(ai, terms, why);
}

const AiEntry *level_find(const App *app, const char *id, Terms terms)
{
    const AiEntry *ai = level_ai_of(app, id);
    return level_can_play(ai, terms, NULL) ? ai : NULL;
}

const char *level_suggest(const App *app, Terms terms)
{
    if (level_find(app, app->settings.level, terms))
        return app->settings.level;
    const AiEntry *ai = level_find(app, FALLBACK_LEVEL, terms);
    for (int i = 0; !ai && i < app->catalog.ai_count; i++)
        ai = level_find(app, app->catalog.ais[i].id, terms);
    return ai ? ai->id : NULL;
}

/* Master is where the player left it. Somebody who has not met it yet starts just above Sharp. */
const char *level_meant_by(const App *app, const AiEntry *ai)
{
    if (ai->origin != ORIGIN_BUNDLED || ladder_find(ai->id) != LADDER_STEPS)
        return ai->id;
    int step = ladder_find(app->settings.level);
    if (step < LADDER_FIRST_MASTER)
        step = app->settings.master_step;
    if (step == 0 && is_tempered(ai))
        return ai->id;
    return ladder_step(CLAMP(step, LADDER_FIRST_MASTER, LADDER_STEPS))->id;
}

void level_seat(const App *app, Session *session, Seat seat, const char *id)
{
    if (strcmp(id, OPPONENT_HUMAN) == 0) {
        session_seat(session, seat, CONTROLLER_PERSON, "", app->settings.names[seat]);
        return;
    }
    const AiEntry *ai = level_ai_of(app, id);
    int step = step_by_option(app, id);
    const char *name = step ? ladder_step(step)->name : ai ? ai->name : id;
    session_seat(session, seat, CONTROLLER_AI, id, name);
}

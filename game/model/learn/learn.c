#include "game/model/learn/learn.h"

#include "game/model/learn/exercise.h"
#include "game/model/learn/lessons.h"

void learn_enter(App *app)
{
    app->learn.open = true;
    if (!app->learn.lessons)
        app_emit(app, (Effect){.kind = EFFECT_LOAD_LESSONS});
}

void learn_apply(App *app, Action action)
{
    if (action.kind == ACTION_LESSON)
        lessons_open(app, action.index);
    else
        exercise_apply(app, action);
}

void learn_settle(App *app)
{
    if (app->screen == SCREEN_BOARD || app->screen == SCREEN_STUDY)
        app->learn.open = false;
    exercise_settle(app);
}

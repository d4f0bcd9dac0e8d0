#include "game/model/learn/learn.h"

#include "game/model/learn/exercise.h"

void learn_enter(App *app)
{
    app->learn.open = true;
}

void learn_apply(App *app, Action action)
{
    exercise_apply(app, action);
}

void learn_settle(App *app)
{
    if (app->screen == SCREEN_BOARD || app->screen == SCREEN_STUDY)
        app->learn.open = false;
    exercise_settle(app);
}

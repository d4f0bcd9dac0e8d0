#include "game/services/analyser.h"

#include "game/model/review.h"

void analyser_start(Analyser *analyser, const Port *port)
{
    const App *app = port->app;
    analyser_stop(analyser);
    if (!app->review.analysing || !review_analyst(app))
        return; /* the model has moved on since it asked */
    Problem problem;
    analyser->progress.wake = port->wake;
    analyser->job = review_start(review_analyst(app), app->review.replay, 0, signal_raise,
                                 &analyser->progress, &problem);
    if (!analyser->job)
        port_send(port, MESSAGE(MESSAGE_NO_ANALYSIS, .text = problem.text));
}

void analyser_collect(Analyser *analyser, const Port *port)
{
    if (!signal_take(&analyser->progress) || !analyser->job)
        return;
    Review *analysis = g_new(Review, 1);
    review_snapshot(analyser->job, analysis);
    port_send(port, MESSAGE(MESSAGE_ANALYSIS, .analysis = analysis));
    g_free(analysis);
}

void analyser_stop(Analyser *analyser)
{
    g_clear_pointer(&analyser->job, review_free);
}

#include "game/services/analyser.h"

#include "engine/os/paths.h"
#include "game/model/retry_session.h"
#include "game/model/review.h"

#include <string.h>

static char *kept_folder(void)
{
    return path_in(FOLDER_DATA, "analyses");
}

static void end(Analysis *analysis)
{
    g_clear_pointer(&analysis->job, review_free);
    g_clear_pointer(&analysis->replay, replay_free);
}

/* Takes the replay. */
static bool begin(Analysis *analysis, const Port *port, const AiEntry *ai, Replay *replay,
                  Problem *problem)
{
    end(analysis);
    analysis->replay = replay;
    g_strlcpy(analysis->analyst, ai->id, sizeof analysis->analyst);
    analysis->progress.wake = port->wake;
    analysis->job = review_start(ai, replay, 0, signal_raise, &analysis->progress, problem);
    return analysis->job != NULL;
}

static bool is_about(const Analysis *analysis, const Replay *replay, const AiEntry *ai)
{
    if (!analysis->job || strcmp(analysis->analyst, ai->id) != 0)
        return false;
    const Game *game = &analysis->replay->game;
    return analysis->replay->info.origin.stamp.id == replay->info.origin.stamp.id &&
           terms_equal(game->terms, replay->game.terms) && game->count == replay->game.count &&
           memcmp(game->moves, replay->game.moves, sizeof(Point) * (size_t)game->count) == 0;
}

static bool send_kept(const Port *port, const Replay *replay)
{
    g_autofree char *folder = kept_folder();
    g_autofree Review *review = g_new(Review, 1);
    if (!review_load(replay, folder, review))
        return false;
    port_send(port, MESSAGE(MESSAGE_ANALYSIS, .analysis = review));
    return true;
}

void analyser_start(Analyser *analyser, const Port *port, bool recall)
{
    const App *app = port->app;
    const Replay *replay = app->review.replay;
    analyser_cancel(analyser);
    if (!app->review.analysing || !review_analyst(app))
        return; /* the model has moved on since it asked */
    const AiEntry *ai = review_analyst(app);
    if (is_about(&analyser->round, replay, ai)) {
        analyser->watched = &analyser->round;
        signal_raise(&analyser->round.progress);
        return;
    }
    if (recall && send_kept(port, replay))
        return;
    Problem problem;
    analyser->watched = &analyser->record;
    if (!begin(&analyser->record, port, ai, replay_under_rule(replay, replay->game.terms.rule),
               &problem))
        port_send(port, MESSAGE(MESSAGE_NO_ANALYSIS, .text = problem.text));
}

void analyser_cancel(Analyser *analyser)
{
    analyser->watched = NULL;
    end(&analyser->record);
}

void analyser_start_round(Analyser *analyser, const Port *port)
{
    const Session *session = app_session(port->app);
    const AiEntry *ai = review_analyst_for(port->app, session->match.round.terms);
    if (ai && session_is_over(session) && analyser->watched != &analyser->round)
        begin(&analyser->round, port, ai, review_replay_of(session), NULL);
}

static void judge(void *context)
{
    AttemptJob *work = context;
    work->attempt = attempt_judge(&work->ai, &work->game, &work->moment, &work->job.stop);
}

void analyser_judge_attempt(Analyser *analyser, const Port *port)
{
    AttemptJob *work = &analyser->attempt;
    const Retry *retry = retry_session_waiting(port->app);
    const AiEntry *ai = review_analyst_for(port->app, app_game(port->app)->terms);
    job_cancel(&work->job);
    if (retry && !ai)
        port_send(port, MESSAGE(MESSAGE_ATTEMPT_JUDGED, .judged = {retry->request, NULL}));
    if (!retry || !ai)
        return;
    work->request = retry->request;
    work->ai = *ai;
    work->moment = retry->moment;
    work->game = *app_game(port->app);
    game_truncate(&work->game, retry->judged);
    job_start(&work->job, judge, work, port->wake);
}

/* One that cannot be written is only made again when it is next wanted. */
static void keep(const Analysis *analysis, const Port *port, const Review *review)
{
    g_autofree char *folder = kept_folder();
    review_save(analysis->job, folder, NULL);
    port_send(port, MESSAGE(MESSAGE_ROUND_ANALYSED, .analysed = {analysis->replay, review}));
}

static void collect(const Analyser *analyser, Analysis *analysis, const Port *port)
{
    if (!signal_take(&analysis->progress) || !analysis->job)
        return;
    g_autofree Review *review = g_new(Review, 1);
    review_snapshot(analysis->job, review);
    if (review->state == REVIEW_DONE && review_person(analysis->replay) != STONE_NONE)
        keep(analysis, port, review);
    if (analyser->watched == analysis)
        port_send(port, MESSAGE(MESSAGE_ANALYSIS, .analysis = review));
    if (review->state != REVIEW_RUNNING)
        end(analysis);
}

void analyser_collect(Analyser *analyser, const Port *port)
{
    AttemptJob *work = &analyser->attempt;
    collect(analyser, &analyser->record, port);
    collect(analyser, &analyser->round, port);
    if (job_collect(&work->job))
        port_send(port, MESSAGE(MESSAGE_ATTEMPT_JUDGED, .judged = {work->request, &work->attempt}));
}

void analyser_stop(Analyser *analyser)
{
    analyser_cancel(analyser);
    end(&analyser->round);
    job_cancel(&analyser->attempt.job);
}

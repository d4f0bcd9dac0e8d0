/* The review's thread, and the snapshot that other threads copy. */
#include "engine/base/i18n.h"
#include "engine/review/findings_file.h"
#include "engine/review/judge.h"
#include "engine/review/moments.h"
#include "engine/review/schedule.h"
#include "engine/review/verdict.h"

enum { MS_A_MOVE = 70, DEFAULT_MIN_MS = 3000, RUNNING_PERCENT_MAX = 99 };

struct ReviewJob {
    Analyst analyst; /* the thread's own */
    atomic_bool stop;
    ReviewWake wake;
    void *context;
    GThread *thread;
    GMutex mutex; /* guards the snapshot */
    GCond changed;
    Review snapshot;
};

static void share_draft(ReviewJob *job)
{
    g_mutex_lock(&job->mutex);
    job->snapshot = job->analyst.draft;
    g_cond_broadcast(&job->changed);
    g_mutex_unlock(&job->mutex);
    if (job->wake && !atomic_load(&job->stop))
        job->wake(job->context);
}

static void publish(void *context)
{
    ReviewJob *job = context;
    Analyst *analyst = &job->analyst;
    judge_findings(&analyst->findings, &analyst->draft);
    int64_t percent = (analyst_now_ms() - analyst->started_ms) * 100 / analyst->time_ms;
    analyst->draft.percent = (int)MIN(percent, RUNNING_PERCENT_MAX);
    share_draft(job);
}

static void conclude(const Findings *findings, Review *review)
{
    judge_findings(findings, review);
    verdict_reach(findings, review);
    moments_choose(findings, review);
    review->state = REVIEW_DONE;
    review->percent = 100;
}

static void *run(void *context)
{
    ReviewJob *job = context;
    Analyst *analyst = &job->analyst;
    schedule_run(analyst);
    if (analyst_has_stopped(analyst)) {
        analyst->draft.state = REVIEW_FAILED;
        analyst->draft.problem = analyst->fault.problem;
    } else {
        conclude(&analyst->findings, &analyst->draft);
    }
    share_draft(job);
    player_close(analyst->player);
    return NULL;
}

ReviewJob *review_start(const AiEntry *ai, const Replay *replay, int time_ms, ReviewWake wake,
                        void *context, Problem *problem)
{
    const Game *game = &replay->game;
    if (!ai_evaluates(ai)) {
        problem_set(problem, _("%s cannot analyse a game: it lacks the analysis extension"),
                    ai->name);
        return NULL;
    }
    if (!ai_plays(ai, (Terms){.rule = game->terms.rule, .size = game->terms.size}, problem))
        return NULL;
    ReviewJob *job = g_new0(ReviewJob, 1);
    Analyst *analyst = &job->analyst;
    findings_init(&analyst->findings, replay, ai->name);
    judge_findings(&analyst->findings, &analyst->draft);
    atomic_init(&job->stop, false);
    analyst->stop = &job->stop;
    analyst->time_ms = time_ms > 0 ? time_ms : MAX(game->count * MS_A_MOVE, DEFAULT_MIN_MS);
    analyst->publish = publish;
    analyst->context = job;
    analyst->player = player_open(ai);
    job->snapshot = analyst->draft;
    job->wake = wake;
    job->context = context;
    g_mutex_init(&job->mutex);
    g_cond_init(&job->changed);
    job->thread = g_thread_new("review", run, job);
    return job;
}

void review_snapshot(ReviewJob *job, Review *review)
{
    g_mutex_lock(&job->mutex);
    *review = job->snapshot;
    g_mutex_unlock(&job->mutex);
}

void review_wait(ReviewJob *job)
{
    g_mutex_lock(&job->mutex);
    while (job->snapshot.state == REVIEW_RUNNING)
        g_cond_wait(&job->changed, &job->mutex);
    g_mutex_unlock(&job->mutex);
}

bool review_save(ReviewJob *job, const char *folder, Problem *problem)
{
    review_wait(job);
    g_assert(job->snapshot.state == REVIEW_DONE);
    return findings_save(&job->analyst.findings, folder, problem);
}

bool review_load(const Replay *replay, const char *folder, Review *review)
{
    g_autofree Findings *findings = g_new(Findings, 1);
    findings_init(findings, replay, "");
    if (!findings_load(findings, folder))
        return false;
    *review = (Review){0};
    conclude(findings, review);
    return true;
}

void review_free(ReviewJob *job)
{
    if (!job)
        return;
    atomic_store(&job->stop, true);
    g_thread_join(job->thread);
    g_cond_clear(&job->changed);
    g_mutex_clear(&job->mutex);
    g_free(job);
}

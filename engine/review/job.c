/* The review's thread, and the snapshot that other threads copy. */
#include "engine/base/clock.h"
#include "engine/base/thread.h"
#include "engine/review/analyst.h"

#include <stdlib.h>

enum { MS_A_MOVE = 70, DEFAULT_MIN_MS = 3000, RUNNING_PERCENT_MAX = 99 };

struct ReviewJob {
    Analyst analyst; /* the thread's own, but for `stop` */
    ReviewWake wake;
    void *context;
    Thread *thread;
    Mutex *mutex; /* guards the snapshot */
    Condition *changed;
    Review snapshot;
};

static void share_draft(ReviewJob *job)
{
    mutex_lock(job->mutex);
    job->snapshot = job->analyst.draft;
    condition_broadcast(job->changed);
    mutex_unlock(job->mutex);
    if (job->wake && !atomic_load(&job->analyst.stop))
        job->wake(job->context);
}

static void publish(void *context)
{
    ReviewJob *job = context;
    Analyst *analyst = &job->analyst;
    study_judge(&analyst->study, &analyst->draft);
    int64_t percent = (clock_now_ms() - analyst->started_ms) * 100 / analyst->time_ms;
    analyst->draft.percent = percent < RUNNING_PERCENT_MAX ? (int)percent : RUNNING_PERCENT_MAX;
    share_draft(job);
}

static void run(void *context)
{
    ReviewJob *job = context;
    Analyst *analyst = &job->analyst;
    analyst_run(analyst);
    if (analyst_has_stopped(analyst)) {
        analyst->draft.state = REVIEW_FAILED;
        analyst->draft.problem = analyst->fault.problem;
    } else {
        study_conclude(&analyst->study, &analyst->draft);
        analyst->draft.state = REVIEW_DONE;
        analyst->draft.percent = 100;
    }
    share_draft(job);
    player_close(analyst->player);
    analyst->player = NULL;
}

static int default_time_ms(const Game *round)
{
    int time_ms = round->count * MS_A_MOVE;
    return time_ms > DEFAULT_MIN_MS ? time_ms : DEFAULT_MIN_MS;
}

static bool prepare(ReviewJob *job, const AiEntry *ai, const Game *round, int time_ms)
{
    Analyst *analyst = &job->analyst;
    study_init(&analyst->study, round, ai->name);
    study_judge(&analyst->study, &analyst->draft);
    job->snapshot = analyst->draft;
    atomic_init(&analyst->stop, false);
    analyst->time_ms = time_ms > 0 ? time_ms : default_time_ms(round);
    analyst->publish = publish;
    analyst->context = job;
    analyst->player = player_open(ai);
    job->mutex = mutex_create();
    job->changed = condition_create();
    return analyst->player && job->mutex && job->changed;
}

ReviewJob *review_start(const AiEntry *ai, const Game *round, int time_ms, ReviewWake wake,
                        void *context, Problem *problem)
{
    if (!ai->has_analysis) {
        problem_set(problem, "%s cannot analyse a game: it lacks the analysis extension", ai->name);
        return NULL;
    }
    if (!ai_plays_size(ai, round->board.size, problem))
        return NULL;
    ReviewJob *job = calloc(1, sizeof *job);
    if (job && prepare(job, ai, round, time_ms)) {
        job->wake = wake;
        job->context = context;
        job->thread = thread_start(run, job, problem);
        if (job->thread)
            return job;
    } else {
        problem_set(problem, "there is not enough memory for the analysis");
    }
    review_free(job);
    return NULL;
}

void review_snapshot(ReviewJob *job, Review *review)
{
    mutex_lock(job->mutex);
    *review = job->snapshot;
    mutex_unlock(job->mutex);
}

void review_wait(ReviewJob *job)
{
    mutex_lock(job->mutex);
    while (job->snapshot.state == REVIEW_RUNNING)
        condition_wait(job->changed, job->mutex);
    mutex_unlock(job->mutex);
}

void review_free(ReviewJob *job)
{
    if (!job)
        return;
    atomic_store(&job->analyst.stop, true);
    if (job->thread)
        thread_join(job->thread);
    player_close(job->analyst.player);
    condition_destroy(job->changed);
    mutex_destroy(job->mutex);
    free(job);
}

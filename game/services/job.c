#include "game/services/job.h"

#include <stddef.h>

static void run(void *context)
{
    Job *job = context;
    job->work(job->context);
    atomic_store(&job->done, true);
    job->wake.call(job->wake.context);
}

void job_start(Job *job, void (*work)(void *context), void *context, Wake wake)
{
    job->busy = true;
    job->work = work;
    job->context = context;
    job->wake = wake;
    atomic_store(&job->stop, false);
    atomic_store(&job->done, false);
    job->thread = thread_start(run, job, NULL);
    if (!job->thread)
        run(job); /* a pause is better than no answer */
}

static bool finish(Job *job)
{
    if (job->thread)
        thread_join(job->thread);
    job->thread = NULL;
    job->busy = false;
    return true;
}

bool job_collect(Job *job)
{
    return job->busy && atomic_load(&job->done) && finish(job);
}

bool job_cancel(Job *job)
{
    atomic_store(&job->stop, true);
    return job->busy && finish(job);
}

#include "game/services/job.h"

static void *run(void *context)
{
    Job *job = context;
    job->work(job->context);
    atomic_store(&job->done, true);
    job->wake.call(job->wake.context);
    return NULL;
}

void job_start(Job *job, void (*work)(void *context), void *context, Wake wake)
{
    job->busy = true;
    job->work = work;
    job->context = context;
    job->wake = wake;
    atomic_store(&job->stop, false);
    atomic_store(&job->done, false);
    job->thread = g_thread_try_new("job", run, job, NULL);
    if (!job->thread)
        run(job); /* a pause is better than no answer */
}

static bool finish(Job *job)
{
    if (job->thread)
        g_thread_join(job->thread);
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

void signal_raise(void *signal)
{
    Signal *self = signal;
    atomic_store(&self->raised, true);
    self->wake.call(self->wake.context);
}

bool signal_take(Signal *signal)
{
    return atomic_exchange(&signal->raised, false);
}

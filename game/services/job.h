/* One piece of work on a thread of its own, so that the window never waits for it. */
#ifndef GAME_SERVICES_JOB_H
#define GAME_SERVICES_JOB_H

#include <glib.h>
#include <stdatomic.h>
#include <stdbool.h>

/* Any thread may call it, to have the window look at its services again. */
typedef struct {
    void (*call)(void *context);
    void *context;
} Wake;

typedef struct {
    bool busy; /* started, and not yet collected */
    atomic_bool stop, done;
    GThread *thread;
    void (*work)(void *context);
    void *context;
    Wake wake;
} Job;

void job_start(Job *job, void (*work)(void *context), void *context, Wake wake);
/* True once, when the work has ended. Its results may then be read. */
bool job_collect(Job *job);
/* Asks the work to stop, and waits for it. True if there was any. */
bool job_cancel(Job *job);

/* For work that reports as it goes, from threads that are not a job's. */
typedef struct {
    atomic_bool raised;
    Wake wake;
} Signal;

void signal_raise(void *signal);
/* True once for any number of raises. */
bool signal_take(Signal *signal);

#endif

#include "engine/base/thread.h"

#include "engine/os/system.h"

#include <pthread.h>
#include <sched.h>
#include <stdlib.h>
#include <time.h>

struct Thread {
    pthread_t handle;
};

struct Mutex {
    pthread_mutex_t handle;
};

struct Condition {
    pthread_cond_t handle;
};

static void *run_task(void *task)
{
    task_run(task);
    return NULL;
}

Thread *system_start_thread(Task *task, size_t stack_size)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stack_size);
    Thread *thread = malloc(sizeof *thread);
    if (thread && pthread_create(&thread->handle, &attributes, run_task, task) != 0) {
        free(thread);
        thread = NULL;
    }
    pthread_attr_destroy(&attributes);
    return thread;
}

void thread_join(Thread *thread)
{
    pthread_join(thread->handle, NULL);
    free(thread);
}

void thread_detach(Thread *thread)
{
    pthread_detach(thread->handle);
    free(thread);
}

int thread_cpu_count(void)
{
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

Mutex *mutex_create(void)
{
    Mutex *mutex = malloc(sizeof *mutex);
    if (mutex)
        pthread_mutex_init(&mutex->handle, NULL);
    return mutex;
}

void mutex_destroy(Mutex *mutex)
{
    if (mutex)
        pthread_mutex_destroy(&mutex->handle);
    free(mutex);
}

void mutex_lock(Mutex *mutex)
{
    pthread_mutex_lock(&mutex->handle);
}

void mutex_unlock(Mutex *mutex)
{
    pthread_mutex_unlock(&mutex->handle);
}

Condition *condition_create(void)
{
    Condition *condition = malloc(sizeof *condition);
    if (!condition)
        return NULL;
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_init(&condition->handle, &attributes);
    pthread_condattr_destroy(&attributes);
    return condition;
}

void condition_destroy(Condition *condition)
{
    if (condition)
        pthread_cond_destroy(&condition->handle);
    free(condition);
}

void condition_wait(Condition *condition, Mutex *mutex)
{
    pthread_cond_wait(&condition->handle, &mutex->handle);
}

bool condition_wait_ms(Condition *condition, Mutex *mutex, int64_t timeout_ms)
{
    if (timeout_ms <= 0)
        return false;
    struct timespec until;
    clock_gettime(CLOCK_MONOTONIC, &until);
    int64_t nanoseconds = until.tv_nsec + timeout_ms % 1000 * 1000000;
    until.tv_sec += (time_t)(timeout_ms / 1000 + nanoseconds / 1000000000);
    until.tv_nsec = (long)(nanoseconds % 1000000000);
    return pthread_cond_timedwait(&condition->handle, &mutex->handle, &until) == 0;
}

void condition_broadcast(Condition *condition)
{
    pthread_cond_broadcast(&condition->handle);
}

/* Threads and locks. For flags and counters use <stdatomic.h>. */
#ifndef ENGINE_BASE_THREAD_H
#define ENGINE_BASE_THREAD_H

#include "engine/base/problem.h"

#include <stdint.h>

typedef struct Thread Thread;
typedef struct Mutex Mutex;
typedef struct Condition Condition;

/* With a stack of 8 MiB. NULL on failure. End each with a join or a detach. */
Thread *thread_start(void (*run)(void *context), void *context, Problem *problem);
void thread_join(Thread *thread);
void thread_detach(Thread *thread);
/* The cores that this process may use: at least 1. */
int thread_cpu_count(void);

/* Not recursive. Creating gives NULL when memory runs out; destroying accepts NULL. */
Mutex *mutex_create(void);
void mutex_destroy(Mutex *mutex);
void mutex_lock(Mutex *mutex);
void mutex_unlock(Mutex *mutex);

/* A wait may end early for no reason, so loop on what you wait for. */
Condition *condition_create(void);
void condition_destroy(Condition *condition);
void condition_wait(Condition *condition, Mutex *mutex);
/* False if the time ran out. */
bool condition_wait_ms(Condition *condition, Mutex *mutex, int64_t timeout_ms);
/* Wakes every waiter. */
void condition_broadcast(Condition *condition);

#endif

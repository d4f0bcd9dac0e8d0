#include "engine/base/thread.h"

#include "engine/os/system.h"

#include <stdlib.h>
#include <windows.h>

struct Mutex {
    SRWLOCK handle;
};

struct Condition {
    CONDITION_VARIABLE handle;
};

static DWORD WINAPI run_task(void *task)
{
    task_run(task);
    return 0;
}

Thread *system_start_thread(Task *task, size_t stack_size)
{
    return CreateThread(NULL, stack_size, run_task, task, STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
}

void thread_join(Thread *thread)
{
    WaitForSingleObject(thread, INFINITE);
    CloseHandle(thread);
}

void thread_detach(Thread *thread)
{
    CloseHandle(thread);
}

int thread_cpu_count(void)
{
    DWORD_PTR allowed = 0;
    DWORD_PTR present;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &present);
    return allowed ? __builtin_popcountll(allowed) : 1;
}

/* Both kinds start as all zeros, and hold nothing to release. */

Mutex *mutex_create(void)
{
    return calloc(1, sizeof(Mutex));
}

void mutex_destroy(Mutex *mutex)
{
    free(mutex);
}

void mutex_lock(Mutex *mutex)
{
    AcquireSRWLockExclusive(&mutex->handle);
}

void mutex_unlock(Mutex *mutex)
{
    ReleaseSRWLockExclusive(&mutex->handle);
}

Condition *condition_create(void)
{
    return calloc(1, sizeof(Condition));
}

void condition_destroy(Condition *condition)
{
    free(condition);
}

void condition_wait(Condition *condition, Mutex *mutex)
{
    SleepConditionVariableSRW(&condition->handle, &mutex->handle, INFINITE, 0);
}

bool condition_wait_ms(Condition *condition, Mutex *mutex, int64_t timeout_ms)
{
    DWORD wait = timeout_ms < INFINITE ? (DWORD)timeout_ms : INFINITE;
    return timeout_ms > 0 && SleepConditionVariableSRW(&condition->handle, &mutex->handle, wait, 0);
}

void condition_broadcast(Condition *condition)
{
    WakeAllConditionVariable(&condition->handle);
}

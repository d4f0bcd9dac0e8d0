#include "engine/base/thread.h"

#include "engine/os/system.h"

#include <stdlib.h>

enum { STACK_SIZE = 8 << 20 };

struct Task {
    void (*run)(void *context);
    void *context;
};

void task_run(Task *task)
{
    Task taken = *task;
    free(task);
    taken.run(taken.context);
}

Thread *thread_start(void (*run)(void *context), void *context, Problem *problem)
{
    Task *task = malloc(sizeof *task);
    if (task)
        *task = (Task){run, context};
    Thread *thread = task ? system_start_thread(task, STACK_SIZE) : NULL;
    if (!thread) {
        free(task);
        problem_set(problem, "cannot start a thread: the system has no room for another");
    }
    return thread;
}

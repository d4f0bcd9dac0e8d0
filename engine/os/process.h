/* The process under a child, as each system has it. Only engine/os calls these. */
#ifndef ENGINE_OS_PROCESS_H
#define ENGINE_OS_PROCESS_H

#include "engine/base/problem.h"
#include "engine/os/link.h"

typedef enum {
    CHILD_STDIO,  /* the channel is its stdin and stdout; stderr is its log */
    CHILD_PRIVATE /* it calls channel_to_parent; stdin is empty, stdout and stderr are its log */
} ChildLink;

typedef struct {
    const char *const *argv; /* ends with NULL; argv[0] is the program's path, never searched for */
    const char *folder;      /* to work in; NULL for ours */
    ChildLink link;
} ChildOptions;

typedef enum {
    ENDING_EXITED,
    ENDING_CRASHED,
    ENDING_KILLED,
    ENDING_SIGNALLED,
    ENDING_LACKED_DLL,
    ENDING_COUNT
} EndingKind;

typedef struct {
    EndingKind kind;
    char detail[160]; /* the status, the signal's number, or such as "segmentation fault" */
} ChildExit;

typedef struct Process Process;

/* The caller frees both links, before the process. */
Process *process_start(const ChildOptions *options, Link **channel, Link **log, Problem *problem);
bool process_wait(Process *process, Deadline deadline, ChildExit *ending);
void process_kill(Process *process);
void process_free(Process *process);

ChildExit child_exit(EndingKind kind, const char *detail_format, ...) PRINTF_LIKE(2, 3);

#endif

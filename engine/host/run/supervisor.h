/* Watches a process that cannot be trusted to answer: files its log, and names its crash, hang or
 * flood as a Fault. */
#ifndef ENGINE_HOST_RUN_SUPERVISOR_H
#define ENGINE_HOST_RUN_SUPERVISOR_H

#include "engine/host/catalog/entry.h"
#include "engine/os/child.h"

enum {
    LOAD_LIMIT_MS = 3000,   /* to open a library, or describe a theme */
    OVERRUN_LIMIT_MS = 1500 /* past the time for a move */
};

typedef enum { ACTIVITY_LOADING, ACTIVITY_STARTING, ACTIVITY_THINKING } Activity;

/* What the process has been asked to do. */
typedef struct {
    Activity activity;
    int64_t limit_ms;
    const atomic_bool *stop;
    const void *stop_message; /* asks it to finish early; NULL if there is no way to */
    size_t stop_message_size;
} Errand;

typedef struct {
    Child *child;
    char name[ENTRY_NAME_SIZE];
    Errand errand;
    int64_t began_ms;
    int64_t stopped_ms;    /* when the stop flag was first seen, or 0 */
    uint64_t log_at_start; /* of the errand */
    uint64_t chatter;    /* bytes on the channel that count towards a flood; the caller's to add */
    bool unruly;         /* it has faulted, and gets no time to say goodbye */
    GString *log;        /* the start of a line */
    char last_line[240]; /* that it logged during the errand */
} Supervisor;

bool supervisor_start(Supervisor *supervisor, const char *name, const ChildOptions *options,
                      Fault *fault);
/* Starts the clock. */
void supervisor_begin(Supervisor *supervisor, Errand errand);
bool supervisor_send(Supervisor *supervisor, const void *bytes, size_t size, Fault *fault);
/* At least one byte. */
bool supervisor_read(Supervisor *supervisor, void *bytes, size_t capacity, size_t *size,
                     Fault *fault);
/* Always false: for a message that has no place in the exchange. */
bool supervisor_nonsense(Supervisor *supervisor, Fault *fault);
/* Closes its input, gives it a moment to exit and kills it. Does nothing if none is running. */
void supervisor_end(Supervisor *supervisor);

#endif

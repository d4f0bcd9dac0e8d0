/* What posix/ and windows/ give to the portable files of this folder, and to nothing else. */
#ifndef ENGINE_OS_SYSTEM_H
#define ENGINE_OS_SYSTEM_H

#include "engine/base/file.h"
#include "engine/base/thread.h"
#include "engine/os/child.h"

#include <time.h>

extern const char SYSTEM_SEPARATOR;

/* The length of the leading "/", "C:\" or "\\"; 0 for a relative path. */
size_t system_root_length(const char *path);
Path system_temporary_folder(void);
/* The file that writing to `path` would reach, which need not exist. */
Path system_follow_links(const char *path);
bool system_is_link(const char *path);

/* These set errno when they fail. Mode "xb" makes a file that must be new. */
FILE *system_open(const char *path, const char *mode);
bool system_sync(FILE *file);
bool system_is_writable(const char *path);
void system_copy_permissions(const char *from, FILE *to);
bool system_rename(const char *from, const char *to);
bool system_remove(const char *path);
bool system_make_folder(const char *path, bool private_to_user);
/* Appends each name with its NUL. */
bool system_list(const char *path, Buffer *names);
/* errno is EEXIST if somebody holds it. */
FileLock *system_lock(const char *path);

/* "cannot ACTION PATH: CAUSE", from errno. */
FileStatus file_failure(const char *action, const char *path, Problem *problem);

typedef struct Task Task;

/* The new thread calls task_run, which frees the task. */
Thread *system_start_thread(Task *task, size_t stack_size);
void task_run(Task *task);

bool system_calendar(int64_t seconds, bool local, struct tm *calendar);

/* A moment on the monotonic clock, or never for a negative timeout. */
typedef struct {
    int64_t at_us;
} Deadline;

Deadline deadline_after(int64_t timeout_ms);
/* Rounded up; -1 for never. */
int deadline_left_ms(Deadline deadline);

/* A channel without its buffer. One to a child closes when the child ends. */
typedef struct Link Link;

ChannelStatus link_receive(Link *link, void *bytes, size_t capacity, size_t *size,
                           Deadline deadline);
ChannelStatus link_send(Link *link, const void *bytes, size_t size, Deadline deadline);
void link_close_writing(Link *link);
void link_free(Link *link);
Link *link_to_parent(void);
Link *link_to_stdio(void);

/* Takes the link over, even when it fails. */
Channel *channel_create(Link *link);

typedef struct Process Process;

/* The caller frees both links, before the process. */
Process *process_start(const ChildOptions *options, Link **channel, Link **log, Problem *problem);
bool process_wait(Process *process, Deadline deadline, ChildExit *ending);
void process_kill(Process *process);
void process_free(Process *process);

#endif

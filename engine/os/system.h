/* What posix/ and windows/ give to the portable files of this folder, and to nothing else. */
#ifndef ENGINE_OS_SYSTEM_H
#define ENGINE_OS_SYSTEM_H

#include "engine/base/text.h"
#include "engine/os/child.h"
#include "engine/os/file.h"
#include "engine/os/paths.h"

/* One of the user's three. */
char *system_user_folder(KnownFolder folder);
/* The path as a library that opens files with the C runtime needs it. */
char *system_narrow_path(const char *path);
bool system_is_link(const char *path);

/* These set errno when they fail. */

/* The file that writing to `path` would reach, which need not exist. To be freed. */
char *system_follow_links(const char *path);
/* Mode "xb" makes a file that must be new, and that is not abandoned while it is open. */
FILE *system_open(const char *path, const char *mode);
bool system_is_abandoned(const char *path);
void system_copy_permissions(const char *from, FILE *to);
bool system_rename(const char *from, const char *to);
bool system_remove(const char *path);
/* errno is EEXIST if somebody holds it. */
FileLock *system_lock(const char *path);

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

/* Takes the link over. */
Channel *channel_create(Link *link);

static inline void PRINTF_LIKE(2, 3) child_exit_describe(ChildExit *ending, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    text_copy(ending->text, sizeof ending->text, text);
}

typedef struct Process Process;

/* The caller frees both links, before the process. */
Process *process_start(const ChildOptions *options, Link **channel, Link **log, Problem *problem);
bool process_wait(Process *process, Deadline deadline, ChildExit *ending);
void process_kill(Process *process);
void process_free(Process *process);

#endif

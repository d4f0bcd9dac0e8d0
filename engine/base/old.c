/* The interfaces that GLib replaces, until their last callers have gone. */
#include "engine/base/clock.h"
#include "engine/base/codepage.h"
#include "engine/base/file.h"
#include "engine/base/thread.h"
#include "engine/os/program.h"

int64_t clock_now_us(void)
{
    return g_get_monotonic_time();
}

int64_t clock_now_ms(void)
{
    return g_get_monotonic_time() / 1000;
}

int64_t clock_wall_ms(void)
{
    return g_get_real_time() / 1000;
}

int64_t clock_cpu_us(void)
{
    return program_cpu_us();
}

void clock_sleep_ms(int64_t ms)
{
    g_usleep((gulong)MAX(ms, 0) * 1000);
}

static Date date_at(int64_t seconds, GDateTime *(*make)(gint64))
{
    g_autoptr(GDateTime) at = seconds < 0 || seconds > 32503679999 ? NULL : make(seconds);
    if (!at)
        return (Date){0};
    return (Date){g_date_time_get_year(at),         g_date_time_get_month(at),
                  g_date_time_get_day_of_month(at), g_date_time_get_hour(at),
                  g_date_time_get_minute(at),       g_date_time_get_second(at)};
}

Date clock_local_date(int64_t seconds)
{
    return date_at(seconds, g_date_time_new_from_unix_local);
}

Date clock_utc_date(int64_t seconds)
{
    return date_at(seconds, g_date_time_new_from_unix_utc);
}

bool codepage_to_utf8(int codepage, const char *bytes, size_t size, Buffer *text)
{
    g_autofree char *name = g_strdup_printf("CP%d", codepage);
    gsize length;
    g_autofree char *utf8 = g_convert(bytes, (gssize)size, "UTF-8", name, NULL, &length, NULL);
    if (utf8)
        buffer_append(text, utf8, length);
    return utf8 != NULL;
}

bool file_exists(const char *path)
{
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

bool folder_exists(const char *path)
{
    return g_file_test(path, G_FILE_TEST_IS_DIR);
}

FileStatus file_read(const char *path, size_t limit, Buffer *content, Problem *problem)
{
    *content = (Buffer){0};
    g_autoptr(GString) bytes = NULL;
    FileStatus status = file_load(path, limit, &bytes, problem);
    if (bytes)
        buffer_append(content, bytes->str, bytes->len);
    return status;
}

FileStatus folder_list(const char *path, FolderList *list, Problem *problem)
{
    FileStatus status = folder_names(path, &list->names, problem);
    list->count = g_strv_length(list->names);
    if (status != FILE_OK)
        folder_list_free(list);
    return status;
}

void folder_list_free(FolderList *list)
{
    g_strfreev(list->names);
    *list = (FolderList){0};
}

bool folder_make_temporary(Path *path, Problem *problem)
{
    g_autofree char *made = g_dir_make_tmp("fiveline-XXXXXX", NULL);
    *path = path_from(made ? made : "");
    return made || FAIL(problem, "cannot make a temporary folder");
}

typedef struct {
    void (*run)(void *context);
    void *context;
} Task;

static void *run_task(void *task)
{
    Task taken = *(Task *)task;
    g_free(task);
    taken.run(taken.context);
    return NULL;
}

Thread *thread_start(void (*run)(void *context), void *context, Problem *problem)
{
    Task *task = g_new(Task, 1);
    *task = (Task){run, context};
    GThread *thread = g_thread_try_new(NULL, run_task, task, NULL);
    if (!thread) {
        g_free(task);
        problem_set(problem, "cannot start a thread: the system has no room for another");
    }
    return (Thread *)thread;
}

void thread_join(Thread *thread)
{
    g_thread_join((GThread *)thread);
}

void thread_detach(Thread *thread)
{
    g_thread_unref((GThread *)thread);
}

int thread_cpu_count(void)
{
    return program_cpu_count();
}

Mutex *mutex_create(void)
{
    GMutex *mutex = g_new(GMutex, 1);
    g_mutex_init(mutex);
    return (Mutex *)mutex;
}

void mutex_destroy(Mutex *mutex)
{
    g_free(mutex);
}

void mutex_lock(Mutex *mutex)
{
    g_mutex_lock((GMutex *)mutex);
}

void mutex_unlock(Mutex *mutex)
{
    g_mutex_unlock((GMutex *)mutex);
}

Condition *condition_create(void)
{
    GCond *condition = g_new(GCond, 1);
    g_cond_init(condition);
    return (Condition *)condition;
}

void condition_destroy(Condition *condition)
{
    g_free(condition);
}

void condition_wait(Condition *condition, Mutex *mutex)
{
    g_cond_wait((GCond *)condition, (GMutex *)mutex);
}

bool condition_wait_ms(Condition *condition, Mutex *mutex, int64_t timeout_ms)
{
    return timeout_ms > 0 &&
           g_cond_wait_until((GCond *)condition, (GMutex *)mutex,
                             g_get_monotonic_time() + MIN(timeout_ms, G_MAXINT32) * 1000);
}

void condition_broadcast(Condition *condition)
{
    g_cond_broadcast((GCond *)condition);
}

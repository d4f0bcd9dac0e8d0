#include "engine/os/desktop/posix/atk/pump.h"

#include <glib.h>
#include <sys/eventfd.h>
#include <unistd.h>

/* So that a flood of questions cannot freeze the window. */
enum { DISPATCHES_MAX = 200 };

static struct {
    void (*wake)(void *context);
    void *context;
    GThread *thread;
    int bell; /* rung when what follows has changed */

    GMutex lock;
    GArray *files; /* of GPollFD, to be waited for once; or NULL */
    int timeout;
    bool stopping;
} pump;

static void *wait_for_work(void *unused G_GNUC_UNUSED)
{
    for (;;) {
        g_mutex_lock(&pump.lock);
        g_autoptr(GArray) files = g_steal_pointer(&pump.files);
        int timeout = files ? pump.timeout : -1;
        bool stopping = pump.stopping;
        g_mutex_unlock(&pump.lock);
        if (stopping)
            return NULL;
        if (!files)
            files = g_array_new(FALSE, FALSE, sizeof(GPollFD));
        GPollFD bell = {pump.bell, G_IO_IN, 0};
        g_array_prepend_val(files, bell);
        GPollFD *polled = &g_array_index(files, GPollFD, 0);
        int ready = g_poll(polled, files->len, timeout);
        eventfd_t rings;
        /* A ring may be for the files that were just taken, so they are not dropped for it. */
        if (polled[0].revents)
            eventfd_read(pump.bell, &rings);
        if (ready == 1 && polled[0].revents) {
            g_array_remove_index(files, 0);
            g_mutex_lock(&pump.lock);
            if (!pump.files && files->len > 0)
                pump.files = g_steal_pointer(&files);
            g_mutex_unlock(&pump.lock);
        } else {
            pump.wake(pump.context);
        }
    }
}

bool pump_start(void (*wake)(void *context), void *context)
{
    pump.wake = wake;
    pump.context = context;
    pump.stopping = false;
    pump.bell = eventfd(0, EFD_CLOEXEC);
    if (pump.bell < 0)
        return false;
    pump.thread = g_thread_new("atk", wait_for_work, NULL);
    return true;
}

/* What the context would wait for now. */
static GArray *query(int *timeout)
{
    GArray *files = g_array_new(FALSE, TRUE, sizeof(GPollFD));
    int priority = 0;
    g_main_context_acquire(NULL);
    g_main_context_prepare(NULL, &priority);
    GMainContext *context = g_main_context_default();
    g_array_set_size(files, (guint)g_main_context_query(context, priority, timeout, NULL, 0));
    int count = g_main_context_query(context, priority, timeout, (GPollFD *)(void *)files->data,
                                     (int)files->len);
    g_array_set_size(files, MIN((guint)count, files->len));
    g_main_context_release(NULL);
    return files;
}

void pump_run(void)
{
    for (int i = 0; i < DISPATCHES_MAX && g_main_context_iteration(NULL, FALSE); i++)
        continue;
    int timeout = -1;
    GArray *files = query(&timeout);
    g_mutex_lock(&pump.lock);
    g_clear_pointer(&pump.files, g_array_unref);
    pump.files = files;
    pump.timeout = timeout;
    g_mutex_unlock(&pump.lock);
    eventfd_write(pump.bell, 1);
}

void pump_stop(void)
{
    g_mutex_lock(&pump.lock);
    pump.stopping = true;
    g_mutex_unlock(&pump.lock);
    eventfd_write(pump.bell, 1);
    g_thread_join(pump.thread);
    g_clear_pointer(&pump.files, g_array_unref);
    close(pump.bell);
}

/* org.freedesktop.portal.FileChooser. Each dialog has a connection of its own, so nothing runs
 * before the first or between them. */
#include "engine/base/i18n.h"
#include "engine/os/desktop/file_name.h"
#include "engine/os/desktop/posix/session_bus.h"

#include <string.h>

#define PORTAL "org.freedesktop.portal.Desktop"
#define PORTAL_PATH "/org/freedesktop/portal/desktop"
#define CHOOSER "org.freedesktop.portal.FileChooser"
#define REQUEST "org.freedesktop.portal.Request"

enum { STOP_POLL_MS = 50, CALL_LIMIT_MS = 10000 };
enum { RESPONSE_CHOSEN, RESPONSE_CANCELLED, RESPONSE_OTHER };

typedef struct {
    char *handle; /* of the request, once the portal has taken it */
    GVariant *response;
    GError *error;
    bool called, portal_gone;
} Exchange;

/* The portal's patterns tell letter case apart, so *.sgf becomes *.[sS][gG][fF]. */
static GVariant *filter_value(const FileFilter *filter)
{
    g_auto(GStrv) patterns = file_filter_patterns(filter);
    GVariantBuilder list;
    g_variant_builder_init(&list, G_VARIANT_TYPE("a(us)"));
    for (char **pattern = patterns; *pattern; pattern++) {
        g_autoptr(GString) any_case = g_string_new(NULL);
        for (const char *at = *pattern; *at; at++) {
            if (g_ascii_isalpha(*at))
                g_string_append_printf(any_case, "[%c%c]", g_ascii_tolower(*at),
                                       g_ascii_toupper(*at));
            else
                g_string_append_c(any_case, *at);
        }
        g_variant_builder_add(&list, "(us)", 0U, any_case->str);
    }
    return g_variant_new("(sa(us))", filter->name, &list);
}

static GVariant *arguments_of(const FileDialog *dialog)
{
    GVariantDict options;
    g_variant_dict_init(&options, NULL);
    g_variant_dict_insert(&options, "modal", "b", TRUE);
    if (dialog->folder)
        g_variant_dict_insert(&options, "current_folder", "^ay", dialog->folder);
    if (dialog->saving && dialog->name)
        g_variant_dict_insert_value(&options, "current_name",
                                    g_variant_new_take_string(g_utf8_make_valid(dialog->name, -1)));
    if (dialog->filter_count > 0) {
        GVariantBuilder filters;
        g_variant_builder_init(&filters, G_VARIANT_TYPE("a(sa(us))"));
        for (int i = 0; i < dialog->filter_count; i++)
            g_variant_builder_add_value(&filters, filter_value(&dialog->filters[i]));
        g_variant_dict_insert_value(&options, "filters", g_variant_builder_end(&filters));
        g_variant_dict_insert_value(&options, "current_filter", filter_value(dialog->filters));
    }
    g_autofree char *parent = dialog->parent.system == NATIVE_X11
                                  ? g_strdup_printf("x11:%x", dialog->parent.id)
                                  : g_strdup("");
    return g_variant_new("(ss@a{sv})", parent, dialog->title, g_variant_dict_end(&options));
}

static void on_called(GObject *bus, GAsyncResult *result, void *context)
{
    Exchange *exchange = context;
    g_autoptr(GVariant) reply =
        g_dbus_connection_call_finish((GDBusConnection *)bus, result, &exchange->error);
    if (reply)
        g_variant_get(reply, "(o)", &exchange->handle);
    exchange->called = true;
}

/* The portal sends it to this connection alone, which has made one request. */
static void on_response(GDBusConnection *bus G_GNUC_UNUSED, const char *sender G_GNUC_UNUSED,
                        const char *path G_GNUC_UNUSED, const char *interface G_GNUC_UNUSED,
                        const char *signal G_GNUC_UNUSED, GVariant *response, void *context)
{
    Exchange *exchange = context;
    if (!exchange->response && g_variant_is_of_type(response, G_VARIANT_TYPE("(ua{sv})")))
        exchange->response = g_variant_ref(response);
}

static void on_vanished(GDBusConnection *bus G_GNUC_UNUSED, const char *name G_GNUC_UNUSED,
                        void *context)
{
    ((Exchange *)context)->portal_gone = true;
}

static gboolean wake(void *context G_GNUC_UNUSED)
{
    return G_SOURCE_CONTINUE;
}

static bool is_stopped(const FileDialog *dialog)
{
    return dialog->stop && *dialog->stop;
}

static void converse(GDBusConnection *bus, GMainContext *loop, const FileDialog *dialog,
                     Exchange *exchange)
{
    g_autoptr(GSource) timer = g_timeout_source_new(STOP_POLL_MS);
    g_source_set_callback(timer, wake, NULL, NULL);
    g_source_attach(timer, loop);
    guint subscription =
        g_dbus_connection_signal_subscribe(bus, PORTAL, REQUEST, "Response", NULL, NULL,
                                           G_DBUS_SIGNAL_FLAGS_NONE, on_response, exchange, NULL);
    g_autoptr(GCancellable) cancel = g_cancellable_new();
    g_dbus_connection_call(bus, PORTAL, PORTAL_PATH, CHOOSER,
                           dialog->saving ? "SaveFile" : "OpenFile", arguments_of(dialog),
                           G_VARIANT_TYPE("(o)"), G_DBUS_CALL_FLAGS_NONE, CALL_LIMIT_MS, cancel,
                           on_called, exchange);
    while (!exchange->called) {
        if (is_stopped(dialog))
            g_cancellable_cancel(cancel);
        g_main_context_iteration(loop, TRUE);
    }
    if (exchange->handle) {
        guint watch = g_bus_watch_name_on_connection(bus, PORTAL, G_BUS_NAME_WATCHER_FLAGS_NONE,
                                                     NULL, on_vanished, exchange, NULL);
        while (!exchange->response && !exchange->portal_gone && !is_stopped(dialog))
            g_main_context_iteration(loop, TRUE);
        g_bus_unwatch_name(watch);
        if (!exchange->response)
            g_dbus_connection_call(bus, PORTAL, exchange->handle, REQUEST, "Close", NULL, NULL,
                                   G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, NULL, NULL, NULL);
    }
    g_dbus_connection_signal_unsubscribe(bus, subscription);
    g_source_destroy(timer);
    g_dbus_connection_flush_sync(bus, NULL, NULL);
    g_dbus_connection_close_sync(bus, NULL, NULL);
    /* What is still queued holds references to the connection. */
    while (g_main_context_pending(loop))
        g_main_context_iteration(loop, FALSE);
}

static int chosen_filter(const FileDialog *dialog, GVariant *results)
{
    const char *name = NULL;
    g_variant_lookup(results, "current_filter", "(&sa(us))", &name, NULL);
    for (int i = 0; name && i < dialog->filter_count; i++)
        if (strcmp(name, dialog->filters[i].name) == 0)
            return i;
    return 0;
}

static FileDialogAnswer read_response(const FileDialog *dialog, GVariant *response, char **path,
                                      Problem *problem)
{
    guint32 code;
    g_autoptr(GVariant) results = NULL;
    g_variant_get(response, "(u@a{sv})", &code, &results);
    /* Some desktops answer RESPONSE_OTHER when the dialog's window is closed. */
    if (code != RESPONSE_CHOSEN)
        return FILE_DIALOG_CANCELLED;
    g_autofree const char **uris = NULL;
    g_variant_lookup(results, "uris", "^a&s", &uris);
    char *chosen = uris && uris[0] ? g_filename_from_uri(uris[0], NULL, NULL) : NULL;
    if (!chosen) {
        problem_set(problem, _("The choice is not a file on this computer."));
        return FILE_DIALOG_FAILED;
    }
    *path = chosen;
    return file_name_complete(dialog, chosen_filter(dialog, results), path);
}

FileDialogAnswer file_dialog_run(const FileDialog *dialog, char **path, Problem *problem)
{
    Exchange exchange = {0};
    g_autoptr(GMainContext) loop = g_main_context_new();
    g_main_context_push_thread_default(loop);
    GDBusConnection *bus = session_bus_connect(NULL, &exchange.error);
    if (bus) {
        converse(bus, loop, dialog, &exchange);
        g_object_unref(bus);
    }
    g_main_context_pop_thread_default(loop);
    g_free(exchange.handle);
    g_autoptr(GVariant) response = exchange.response;
    g_autoptr(GError) error = exchange.error;
    if (is_stopped(dialog))
        return FILE_DIALOG_CANCELLED;
    if (response)
        return read_response(dialog, response, path, problem);
    if (error) {
        problem_set(problem, _("This system has no file dialog: %s"), error->message);
        return FILE_DIALOG_UNAVAILABLE;
    }
    problem_set(problem, _("The file dialog ended without an answer."));
    return FILE_DIALOG_FAILED;
}

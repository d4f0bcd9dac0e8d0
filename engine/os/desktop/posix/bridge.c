/* A thread watches the desktop's accessibility switch, and ATK is loaded once that is on. */
#include "engine/os/desktop/bridge.h"

#include "engine/os/desktop/posix/atk/module.h"
#include "engine/os/desktop/posix/session_bus.h"
#include "engine/os/private_module.h"

#include <stdatomic.h>

#define SERVICE "org.a11y.Bus"
#define SERVICE_PATH "/org/a11y/bus"
#define STATUS "org.a11y.Status"
#define PROPERTIES "org.freedesktop.DBus.Properties"

struct Bridge {
    ReaderHooks hooks;
    GThread *watcher;
    GMainContext *context; /* the watcher's */
    GCancellable *cancel;
    atomic_bool wanted;
    const AtkModule *atk;
};

static void note_status(Bridge *bridge, GVariant *reply, gsize member)
{
    g_autoptr(GVariant) properties = g_variant_get_child_value(reply, member);
    gboolean enabled = FALSE;
    gboolean reading = FALSE;
    g_variant_lookup(properties, "IsEnabled", "b", &enabled);
    g_variant_lookup(properties, "ScreenReaderEnabled", "b", &reading);
    if (enabled || reading)
        bridge->wanted = true;
}

static void on_change(GDBusConnection *bus G_GNUC_UNUSED, const char *sender G_GNUC_UNUSED,
                      const char *path G_GNUC_UNUSED, const char *interface G_GNUC_UNUSED,
                      const char *signal G_GNUC_UNUSED, GVariant *arguments, void *bridge)
{
    if (g_variant_is_of_type(arguments, G_VARIANT_TYPE("(sa{sv}as)")))
        note_status(bridge, arguments, 1);
}

static void on_service(GDBusConnection *bus, const char *name G_GNUC_UNUSED, const char *owner,
                       void *context)
{
    Bridge *bridge = context;
    g_autoptr(GVariant) reply = g_dbus_connection_call_sync(
        bus, owner, SERVICE_PATH, PROPERTIES, "GetAll", g_variant_new("(s)", STATUS),
        G_VARIANT_TYPE("(a{sv})"), G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, bridge->cancel, NULL);
    if (reply)
        note_status(bridge, reply, 0);
}

static void watch_on(Bridge *bridge, GDBusConnection *bus)
{
    guint changes =
        g_dbus_connection_signal_subscribe(bus, NULL, PROPERTIES, "PropertiesChanged", SERVICE_PATH,
                                           STATUS, 0, on_change, bridge, NULL);
    guint service = g_bus_watch_name_on_connection(bus, SERVICE, G_BUS_NAME_WATCHER_FLAGS_NONE,
                                                   on_service, NULL, bridge, NULL);
    while (!bridge->wanted && !g_cancellable_is_cancelled(bridge->cancel))
        g_main_context_iteration(bridge->context, TRUE);
    g_bus_unwatch_name(service);
    g_dbus_connection_signal_unsubscribe(bus, changes);
    g_dbus_connection_close_sync(bus, NULL, NULL);
    while (g_main_context_iteration(bridge->context, FALSE))
        continue;
}

static void *watch(void *context)
{
    Bridge *bridge = context;
    g_main_context_push_thread_default(bridge->context);
    g_autoptr(GDBusConnection) bus = session_bus_connect(bridge->cancel, NULL);
    if (bus)
        watch_on(bridge, bus);
    g_main_context_pop_thread_default(bridge->context);
    if (bridge->wanted)
        bridge->hooks.wake(bridge->hooks.context);
    return NULL;
}

Bridge *bridge_open(NativeWindow window, ReaderHooks hooks)
{
    Bridge *bridge = g_new0(Bridge, 1);
    bridge->hooks = hooks;
    if (window.system != NATIVE_NONE && session_bus_is_likely()) {
        bridge->context = g_main_context_new();
        bridge->cancel = g_cancellable_new();
        bridge->watcher = g_thread_new("reader", watch, bridge);
    }
    return bridge;
}

static void stop_watching(Bridge *bridge)
{
    g_cancellable_cancel(bridge->cancel);
    g_main_context_wakeup(bridge->context);
    g_thread_join(g_steal_pointer(&bridge->watcher));
    g_object_unref(bridge->cancel);
    g_main_context_unref(bridge->context);
}

void bridge_close(Bridge *bridge)
{
    if (bridge->watcher)
        stop_watching(bridge);
    if (bridge->atk)
        bridge->atk->close();
    g_free(bridge);
}

static void start(Bridge *bridge)
{
    stop_watching(bridge);
    Problem problem;
    const AtkModule *atk = private_module_load(ATK_MODULE_NAME, ATK_MODULE_ENTRY, &problem);
    if (!atk)
        g_printerr("fiveline: screen readers need ATK and its bridge: %s\n", problem.text);
    else if (atk->open(bridge->hooks))
        bridge->atk = atk;
}

void bridge_serve(Bridge *bridge)
{
    if (bridge->watcher && bridge->wanted)
        start(bridge);
    if (bridge->atk)
        bridge->atk->serve();
}

void bridge_show(Bridge *bridge, const Outline *outline)
{
    bridge->atk->show(outline);
}

void bridge_announce(Bridge *bridge, const char *text)
{
    bridge->atk->announce(text);
}

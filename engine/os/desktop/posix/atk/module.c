#include "engine/os/desktop/posix/atk/module.h"

#include "engine/os/desktop/posix/atk/changes.h"
#include "engine/os/desktop/posix/atk/objects.h"
#include "engine/os/desktop/posix/atk/pump.h"

#include <atk-bridge.h>

/* The bridge drops events until the bus has told it who listens, and does not say when that is. */
enum { START_MS = 250 };
/* A reader asks for a notification's text some time after it has been shown. */
enum { NOTIFICATIONS_KEPT = 16 };

static guint start_timer;
static GQueue notifications;

static AtkObject *get_root(void)
{
    return scene.application;
}

static const char *get_toolkit_name(void)
{
    return "Fiveline";
}

static const char *get_toolkit_version(void)
{
    return FIVELINE_VERSION;
}

static gboolean start(void *unused G_GNUC_UNUSED)
{
    start_timer = 0;
    scene.hooks.started(scene.hooks.context);
    return G_SOURCE_REMOVE;
}

static bool open_bridge(ReaderHooks hooks)
{
    if (!pump_start(hooks.wake, hooks.context))
        return false;
    /* On Wayland, GTK may have come in to draw the title bar, and taken the bridge for itself. */
    atk_bridge_adaptor_cleanup();
    scene = (AtkScene){hooks, .application = application_object_new(),
                       g_hash_table_new_full(g_int_hash, g_int_equal, NULL, g_object_unref)};
    AtkUtilClass *toolkit = g_type_class_ref(ATK_TYPE_UTIL);
    toolkit->get_root = get_root;
    toolkit->get_toolkit_name = get_toolkit_name;
    toolkit->get_toolkit_version = get_toolkit_version;
    if (atk_bridge_adaptor_init(NULL, NULL) != 0) {
        pump_stop();
        return false;
    }
    start_timer = g_timeout_add(START_MS, start, NULL);
    return true;
}

static void close_bridge(void)
{
    pump_stop();
    g_clear_handle_id(&start_timer, g_source_remove);
    atk_bridge_adaptor_cleanup();
    scene.outline = NULL;
    g_queue_clear_full(&notifications, g_object_unref);
    g_clear_pointer(&scene.objects, g_hash_table_unref);
    g_clear_object(&scene.application);
}

/* Before Orca 45, which came with ATK 2.50, announcements went unheard and notifications did not.
 */
static void notify(AtkObject *window, const char *text)
{
    AtkObject *notification = notification_object_new(window, text);
    g_queue_push_tail(&notifications, notification);
    if (notifications.length > NOTIFICATIONS_KEPT)
        g_object_unref(g_queue_pop_head(&notifications));
    atk_object_notify_state_change(notification, ATK_STATE_SHOWING, TRUE);
}

static void announce(const char *text)
{
    AtkObject *window = scene_object(outline_item(scene.outline, WINDOW_ITEM));
    if (g_signal_lookup("announcement", ATK_TYPE_OBJECT))
        g_signal_emit_by_name(window, "announcement", text);
    if (atk_get_major_version() == 2 && atk_get_minor_version() < 50)
        notify(window, text);
}

const void *fiveline_atk_module(void)
{
    static const AtkModule module = {FIVELINE_VERSION, open_bridge,  close_bridge,
                                     pump_run,         changes_show, announce};
    return &module;
}

#include "engine/os/desktop/posix/session_bus.h"

static const char *named_address(void)
{
    const char *named = g_getenv("DBUS_SESSION_BUS_ADDRESS");
    return named && *named ? named : NULL;
}

static char *usual_socket(void)
{
    return g_build_filename(g_get_user_runtime_dir(), "bus", NULL);
}

bool session_bus_is_likely(void)
{
    g_autofree char *socket = usual_socket();
    return named_address() || g_file_test(socket, G_FILE_TEST_EXISTS);
}

/* Not through GIO's own search, which would start a bus where there is none. */
GDBusConnection *session_bus_connect(GCancellable *cancel, GError **error)
{
    g_autofree char *socket = usual_socket();
    g_autofree char *escaped = g_dbus_address_escape_value(socket);
    g_autofree char *usual = g_strconcat("unix:path=", escaped, NULL);
    const char *named = named_address();
    return g_dbus_connection_new_for_address_sync(
        named ? named : usual,
        G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
            G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
        NULL, cancel, error);
}

/* The desktop's D-Bus. */
#ifndef ENGINE_OS_DESKTOP_POSIX_SESSION_BUS_H
#define ENGINE_OS_DESKTOP_POSIX_SESSION_BUS_H

#include <gio/gio.h>
#include <stdbool.h>

/* Whether there is anywhere to look for one. It is much cheaper than trying. */
bool session_bus_is_likely(void);
/* A connection of the caller's own. */
GDBusConnection *session_bus_connect(GCancellable *cancel, GError **error);

#endif

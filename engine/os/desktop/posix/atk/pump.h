/* Runs GLib's main context from a loop that is not GLib's. Its sources are dispatched on the
 * window's thread, as they must be if GTK draws the title bar; another thread only waits for them.
 */
#ifndef ENGINE_OS_DESKTOP_POSIX_ATK_PUMP_H
#define ENGINE_OS_DESKTOP_POSIX_ATK_PUMP_H

#include <stdbool.h>

/* `wake` is called when pump_run has work. */
bool pump_start(void (*wake)(void *context), void *context);
void pump_run(void);
void pump_stop(void);

#endif

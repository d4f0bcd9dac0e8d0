/* Child processes. A child opens no console, and dies when this process does, however that ends
 * and whichever thread started it. */
#ifndef ENGINE_OS_CHILD_H
#define ENGINE_OS_CHILD_H

#include "engine/os/channel.h"
#include "engine/os/process.h"

#include <glib.h>
#include <stdint.h>

typedef struct Child Child;

Child *child_start(const ChildOptions *options, Problem *problem);
/* Owned by the child. */
Channel *child_channel(Child *child);
/* Moves the log gathered so far on to `log`. The log is always drained in the background, so a
 * talkative child never blocks; only its last 16 KiB are kept. */
void child_move_log(Child *child, GString *log);
/* How many bytes it has logged in all, kept or not. */
uint64_t child_log_total(Child *child);
/* True once it has ended. `ending` may be NULL. */
bool child_wait(Child *child, int64_t timeout_ms, ChildExit *ending);
/* Kills it and its descendants if they still run. Accepts NULL. */
void child_free(Child *child);

#endif

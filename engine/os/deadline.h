/* Timeouts that span several waits. */
#ifndef ENGINE_OS_DEADLINE_H
#define ENGINE_OS_DEADLINE_H

#include <stdint.h>

/* A moment on the monotonic clock, or never for a negative timeout. */
typedef struct {
    int64_t at_us;
} Deadline;

Deadline deadline_after(int64_t timeout_ms);
/* Rounded up; -1 for never. */
int deadline_left_ms(Deadline deadline);

#endif

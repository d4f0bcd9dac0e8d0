/* Time. */
#ifndef ENGINE_BASE_CLOCK_H
#define ENGINE_BASE_CLOCK_H

#include <stdint.h>

typedef struct {
    int year, month, day; /* month and day count from 1 */
    int hour, minute, second;
} Date;

/* Monotonic, from an arbitrary start. */
int64_t clock_now_us(void);
int64_t clock_now_ms(void);
/* Since 1970. */
int64_t clock_wall_ms(void);
/* Processor time used by all of this process's threads. */
int64_t clock_cpu_us(void);
void clock_sleep_ms(int64_t ms);

/* From seconds since 1970. All zero if that is out of range. */
Date clock_local_date(int64_t seconds);
Date clock_utc_date(int64_t seconds);

#endif

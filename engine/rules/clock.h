/* A game's clock, written MINUTES+SECONDS: each seat's time, and what each of its moves adds. */
#ifndef ENGINE_RULES_CLOCK_H
#define ENGINE_RULES_CLOCK_H

#include <stdbool.h>

enum { CLOCK_MINUTES_MAX = 600, CLOCK_INCREMENT_SECONDS_MAX = 600 };

/* All zero is no clock. */
typedef struct {
    int time_ms;
    int increment_ms;
} Clock;

typedef struct {
    char text[32];
} ClockText;

static inline bool clock_is_on(Clock clock)
{
    return clock.time_ms > 0;
}

bool clock_is_valid(Clock clock);
/* "5+3", "5", "0.5+0.1" with up to three decimals, or "none". Blanks do not matter. */
bool clock_parse(const char *text, Clock *clock);
ClockText clock_text(Clock clock);

#endif

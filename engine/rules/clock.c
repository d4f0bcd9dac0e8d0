#include "engine/rules/clock.h"

#include "engine/rules/ids.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { MS_A_MINUTE = 60000, DIGITS_MAX = 4 };

bool clock_is_valid(Clock clock)
{
    return clock.time_ms >= 0 && clock.time_ms <= CLOCK_MINUTES_MAX * MS_A_MINUTE &&
           clock.increment_ms >= 0 && clock.increment_ms <= CLOCK_INCREMENT_SECONDS_MAX * 1000 &&
           (clock_is_on(clock) || clock.increment_ms == 0);
}

/* Not strtod, which follows the locale. Returns what follows the number, or NULL. */
static const char *read_thousandths(const char *text, int *value)
{
    text += strspn(text, " ");
    size_t digits = strspn(text, "0123456789");
    if (digits == 0 || digits > DIGITS_MAX)
        return NULL;
    for (*value = 0; isdigit((unsigned char)*text); text++)
        *value = *value * 10 + (*text - '0') * 1000;
    if (*text == '.' && isdigit((unsigned char)text[1])) {
        text++;
        for (int weight = 100; weight > 0 && isdigit((unsigned char)*text); weight /= 10)
            *value += (*text++ - '0') * weight;
    }
    return text + strspn(text, " ");
}

bool clock_parse(const char *text, Clock *clock)
{
    Clock read = {0, 0};
    if (!id_equal(text, "none")) {
        const char *rest = read_thousandths(text, &read.time_ms);
        if (rest && *rest == '+')
            rest = read_thousandths(rest + 1, &read.increment_ms);
        read.time_ms *= MS_A_MINUTE / 1000;
        if (!rest || *rest || !clock_is_on(read) || !clock_is_valid(read))
            return false;
    }
    *clock = read;
    return true;
}

static ClockText thousandths_text(int value)
{
    ClockText number;
    int length = snprintf(number.text, sizeof number.text, "%d.%03d", value / 1000, value % 1000);
    while (number.text[length - 1] == '0')
        length--;
    number.text[length - (number.text[length - 1] == '.')] = '\0';
    return number;
}

ClockText clock_text(Clock clock)
{
    ClockText text = {"none"};
    if (clock_is_on(clock))
        snprintf(text.text, sizeof text.text, "%.12s+%.12s",
                 thousandths_text(clock.time_ms / (MS_A_MINUTE / 1000)).text,
                 thousandths_text(clock.increment_ms).text);
    return text;
}

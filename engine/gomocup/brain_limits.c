#include "engine/gomocup/brain_limits.h"

#include "engine/gomocup/lines.h"

#include <glib.h>

enum {
    DEFAULT_TURN_MS = 5000,
    LONGEST_TURN_MS = 3600000,
    UNLIMITED_MS = INT32_MAX,
    /* Kept back from each turn for the pipes and a busy machine: a twentieth, and up to this much
       more. */
    MARGIN_MAX_MS = 30,
    /* No move takes more than this part of what is left of the match. */
    MOVES_TO_PLAN_FOR = 15,
    YIXIN_RENJU = 2,
};

BrainLimits limits_default(void)
{
    return (BrainLimits){
        .timeout_turn = DEFAULT_TURN_MS, .timeout_match = UNLIMITED_MS, .time_left = UNLIMITED_MS};
}

void limits_take(BrainLimits *limits, const char *text)
{
    const struct {
        const char *key;
        int64_t *value;
    } keys[] = {{"timeout_turn", &limits->timeout_turn},
                {"timeout_match", &limits->timeout_match},
                {"time_left", &limits->time_left},
                {"max_memory", &limits->max_memory},
                {"rule", &limits->rule}};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        const char *rest = lines_after_word(text, keys[i].key);
        int64_t value;
        if (!rest || !lines_numbers(rest, &value, 1))
            continue;
        *keys[i].value = value;
        /* Until the manager says otherwise, all of the match's time is left. */
        if (keys[i].value == &limits->timeout_match && limits->time_left == UNLIMITED_MS &&
            value > 0)
            limits->time_left = value;
    }
}

bool limits_rule(const BrainLimits *limits, Rule *rule)
{
    for (*rule = 0; *rule < RULE_COUNT; ++*rule)
        if (limits->rule == lines_rule_number(*rule))
            return true;
    *rule = RULE_RENJU;
    return limits->yixin && limits->rule == YIXIN_RENJU;
}

uint32_t limits_match_ms(const BrainLimits *limits)
{
    bool clocked = limits->timeout_match != 0 && limits->time_left < UNLIMITED_MS;
    return clocked ? (uint32_t)MAX(1, limits->time_left) : 0;
}

uint32_t limits_turn_ms(const BrainLimits *limits)
{
    int64_t turn = CLAMP(limits->timeout_turn, 0, LONGEST_TURN_MS);
    turn -= turn / 20 + MIN(1 + turn / 100, MARGIN_MAX_MS);
    int64_t left = limits_match_ms(limits);
    if (left > 0)
        turn = MIN(turn, left / MOVES_TO_PLAN_FOR);
    return (uint32_t)MAX(1, turn);
}

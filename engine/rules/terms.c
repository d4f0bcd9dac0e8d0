#include "engine/rules/terms.h"

#include "engine/rules/ids.h"

bool terms_equal(Terms a, Terms b)
{
    return a.rule == b.rule && a.size == b.size && a.opening == b.opening &&
           a.clock.time_ms == b.clock.time_ms && a.clock.increment_ms == b.clock.increment_ms;
}

bool terms_are_valid(Terms terms)
{
    return (unsigned)terms.rule < RULE_COUNT && (unsigned)terms.opening < OPENING_COUNT &&
           board_size_is_valid(terms.size) && clock_is_valid(terms.clock) &&
           (!opening_needs_renju(terms.opening) ||
            (terms.rule == RULE_RENJU && terms.size == RENJU_OPENING_SIZE));
}

bool rule_parse(const char *text, Rule *rule)
{
    for (int i = 0; i < RULE_COUNT; i++) {
        if (id_equal(text, rule_id((Rule)i))) {
            *rule = (Rule)i;
            return true;
        }
    }
    return false;
}

bool opening_parse(const char *text, Opening *opening)
{
    for (int i = 0; i < OPENING_COUNT; i++) {
        if (id_equal(text, opening_id((Opening)i))) {
            *opening = (Opening)i;
            return true;
        }
    }
    return false;
}

/* What two seats agree on before they play. engine/words/terms.h reads them with messages. */
#ifndef ENGINE_RULES_TERMS_H
#define ENGINE_RULES_TERMS_H

#include "engine/rules/clock.h"
#include "engine/rules/opening.h"

typedef struct {
    Rule rule;
    int size;
    Opening opening;
    Clock clock;
} Terms;

/* Free-style, with a free opening and no clock. */
static inline Terms terms_plain(int size)
{
    return (Terms){.size = size};
}

bool terms_equal(Terms a, Terms b);
bool terms_are_valid(Terms terms);

/* In any letter case. */
bool rule_parse(const char *text, Rule *rule);
bool opening_parse(const char *text, Opening *opening);

#endif

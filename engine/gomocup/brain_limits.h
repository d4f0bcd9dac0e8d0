/* What INFO has told an engine. */
#ifndef ENGINE_GOMOCUP_BRAIN_LIMITS_H
#define ENGINE_GOMOCUP_BRAIN_LIMITS_H

#include "engine/rules/rule.h"

#include <stdint.h>

typedef struct {
    int64_t timeout_turn;
    int64_t timeout_match;
    int64_t time_left;
    int64_t max_memory;
    int64_t rule;
    bool yixin; /* the manager has shown itself to be Yixin-Board, whose Renju is rule 2 */
} BrainLimits;

BrainLimits limits_default(void);
/* `text` is what follows INFO. Other keys are ignored, as the protocol asks. */
void limits_take(BrainLimits *limits, const char *text);
/* False if it is none of ours. */
bool limits_rule(const BrainLimits *limits, Rule *rule);
/* What to spend on a turn, with a margin kept back. */
uint32_t limits_turn_ms(const BrainLimits *limits);
/* 0 if there is no such clock. */
uint32_t limits_match_ms(const BrainLimits *limits);

#endif

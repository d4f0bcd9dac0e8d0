/* Tells a double threat that wins from one that can be met, by trying every defence. */
#ifndef PLUGINS_AI_SHARP_DOUBLES_H
#define PLUGINS_AI_SHARP_DOUBLES_H

#include "plugins/ai/common/field.h"

/* Whether `attacker` wins by a double threat at the point. Neither side may have a four. */
bool double_threat_wins(Field *field, int point, Stone attacker);

#endif

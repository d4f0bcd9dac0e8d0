#include "game/model/effects.h"

#include <string.h>

void effects_add(Effects *effects, Effect effect)
{
    size_t text_size = effect.text ? strlen(effect.text) + 1 : 0;
    Effect *copy = g_malloc(sizeof *copy + text_size);
    *copy = effect;
    if (effect.text)
        copy->text = memcpy(copy + 1, effect.text, text_size);
    g_queue_push_tail(&effects->queue, copy);
}

bool effects_take(Effects *effects, Effect *effect)
{
    g_free(effects->taken);
    effects->taken = g_queue_pop_head(&effects->queue);
    if (effects->taken)
        *effect = *effects->taken;
    return effects->taken != NULL;
}

void effects_free(Effects *effects)
{
    g_queue_clear_full(&effects->queue, g_free);
    g_clear_pointer(&effects->taken, g_free);
}

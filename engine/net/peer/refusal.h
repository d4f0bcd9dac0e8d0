/* The window plays online under the default terms alone. */
#ifndef ENGINE_NET_PEER_REFUSAL_H
#define ENGINE_NET_PEER_REFUSAL_H

#include "engine/base/i18n.h"
#include "engine/base/problem.h"

static inline void refuse_other_terms(Problem *problem, const char *title)
{
    /* Translators: %s is such as "Renju" or "Caro · 20×20 · 5+3". */
    problem_set(problem,
                _("That invitation is to a different game (%s). Online play here is free-style on "
                  "15×15, with no opening and no clock."),
                title);
}

#endif

/* The five rules: which lines win. */
#ifndef ENGINE_RULES_RULE_H
#define ENGINE_RULES_RULE_H

#include <stdbool.h>

enum { WIN_LENGTH = 5 };

/* The values are those of the plugin interface. */
typedef enum { STONE_NONE, STONE_BLACK, STONE_WHITE } Stone;

typedef enum {
    RULE_FREESTYLE,
    RULE_STANDARD,
    RULE_RENJU,
    RULE_CARO,
    RULE_CARO_EXACT,
    RULE_COUNT
} Rule;

static inline Stone stone_other(Stone stone)
{
    return stone == STONE_BLACK ? STONE_WHITE : STONE_BLACK;
}

/* "black", "white" or "none". */
const char *stone_name(Stone stone);

/* "freestyle", "standard", "renju", "caro" or "caro-exact". */
const char *rule_id(Rule rule);
/* Whether an unbroken line wins. It is `shut` if opposing stones touch both its ends. */
bool rule_line_wins(Rule rule, Stone color, int length, bool shut);
bool rule_has_fouls(Rule rule, Stone color);

static inline bool rule_has_shut_ends(Rule rule)
{
    return rule == RULE_CARO || rule == RULE_CARO_EXACT;
}

#endif

#include "engine/rules/rule.h"

const char *stone_name(Stone stone)
{
    static const char *const names[] = {"none", "black", "white"};
    return names[stone];
}

const char *rule_id(Rule rule)
{
    static const char *const ids[RULE_COUNT] = {"freestyle", "standard", "renju", "caro",
                                                "caro-exact"};
    return ids[rule];
}

bool rule_line_wins(Rule rule, Stone color, int length, bool shut)
{
    if (length == WIN_LENGTH)
        return !shut || !rule_has_shut_ends(rule);
    return length > WIN_LENGTH && rule != RULE_STANDARD && rule != RULE_CARO_EXACT &&
           !rule_has_fouls(rule, color);
}

bool rule_has_fouls(Rule rule, Stone color)
{
    return rule == RULE_RENJU && color == STONE_BLACK;
}

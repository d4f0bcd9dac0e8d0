#include "plugins/ai/sharp/doubles.h"

/* The limit is in stones tried, not in time, so that the answer is the same on every machine. */
enum { STONES_MAX = 200 };

typedef struct {
    Field *field;
    Stone attacker, defender;
    int stones_left;
} Attack;

static bool defender_holds(Attack *attack);

static bool after_stone(Attack *attack, int point, Stone color, bool (*ask)(Attack *))
{
    attack->stones_left--;
    field_set(attack->field, point, color);
    bool answer = ask(attack);
    field_set(attack->field, point, STONE_NONE);
    return answer;
}

static bool attacker_wins(Attack *attack)
{
    const Field *field = attack->field;
    if (field_find(field, attack->attacker, FORMS_FIVE) != NO_POINT)
        return true;
    int forced = field_find(field, attack->defender, FORMS_FIVE);
    if (forced != NO_POINT)
        return !field_is_foul(field, forced, attack->attacker) &&
               !after_stone(attack, forced, attack->attacker, defender_holds);
    return field_find(field, attack->attacker, FORMS_TWO_WINS) != NO_POINT;
}

static bool holds_with(Attack *attack, int point)
{
    return !field_is_foul(attack->field, point, attack->defender) &&
           !after_stone(attack, point, attack->defender, attacker_wins);
}

/* Of two winning points in Caro, the second may be the one that shuts the first. */
static bool holds_by_shutting(Attack *attack, int first)
{
    const Field *field = attack->field;
    bool is_caro = rule_has_shut_ends(field->board.rule);
    for (int point = first + 1; is_caro && point < field->point_count; point++) {
        if (field_forms(field, point, attack->attacker, FORMS_FIVE) && holds_with(attack, point))
            return true;
    }
    return false;
}

static bool any_stone_holds(Attack *attack, Stone maker_of_four)
{
    for (int point = 0; point < attack->field->point_count && attack->stones_left > 0; point++) {
        if (field_forms(attack->field, point, maker_of_four, FORMS_FOUR) &&
            holds_with(attack, point))
            return true;
    }
    return false;
}

/* A defence that is not found within the limit counts as none. */
static bool defender_holds(Attack *attack)
{
    const Field *field = attack->field;
    if (field_find(field, attack->defender, FORMS_FIVE) != NO_POINT)
        return true;
    int forced = field_find(field, attack->attacker, FORMS_FIVE);
    if (forced != NO_POINT)
        return holds_with(attack, forced) || holds_by_shutting(attack, forced);
    if (field_find(field, attack->attacker, FORMS_TWO_WINS) == NO_POINT ||
        field_find(field, attack->defender, FORMS_TWO_WINS | FORMS_OPEN_FOUR) != NO_POINT)
        return true;
    /* Blocks lie where the attacker would make a four. The only other hope is a four in reply. */
    return any_stone_holds(attack, attack->attacker) || any_stone_holds(attack, attack->defender);
}

bool double_threat_wins(Field *field, int point, Stone attacker)
{
    Attack attack = {field, attacker, stone_other(attacker), STONES_MAX};
    return field_forms(field, point, attacker, FORMS_DOUBLE | FORMS_TWO_WINS) &&
           !after_stone(&attack, point, attacker, defender_holds);
}

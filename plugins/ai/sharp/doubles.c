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
    if (field_find(field, attack->attacker, MAKES_FIVE) != NO_POINT)
        return true;
    int forced = field_find(field, attack->defender, MAKES_FIVE);
    if (forced != NO_POINT)
        return !after_stone(attack, forced, attack->attacker, defender_holds);
    return field_find(field, attack->attacker, MAKES_TWO_WINS) != NO_POINT;
}

static bool any_stone_holds(Attack *attack, Stone maker_of_four)
{
    for (int point = 0; point < attack->field->point_count && attack->stones_left > 0; point++) {
        if (field_makes(attack->field, point, maker_of_four, MAKES_FOUR) &&
            !after_stone(attack, point, attack->defender, attacker_wins))
            return true;
    }
    return false;
}

/* A defence that is not found within the limit counts as none. */
static bool defender_holds(Attack *attack)
{
    const Field *field = attack->field;
    if (field_find(field, attack->defender, MAKES_FIVE) != NO_POINT)
        return true;
    int forced = field_find(field, attack->attacker, MAKES_FIVE);
    if (forced != NO_POINT)
        return !after_stone(attack, forced, attack->defender, attacker_wins);
    if (field_find(field, attack->attacker, MAKES_TWO_WINS) == NO_POINT ||
        field_find(field, attack->defender, MAKES_TWO_WINS) != NO_POINT)
        return true;
    /* Blocks lie where the attacker would make a four. The only other hope is a four in reply. */
    return any_stone_holds(attack, attack->attacker) || any_stone_holds(attack, attack->defender);
}

bool double_threat_wins(Field *field, int point, Stone attacker)
{
    Attack attack = {field, attacker, stone_other(attacker), STONES_MAX};
    return field_makes(field, point, attacker, MAKES_DOUBLE | MAKES_TWO_WINS) &&
           !after_stone(&attack, point, attacker, defender_holds);
}

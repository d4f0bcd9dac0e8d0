#include "plugins/ai/common/level.h"

enum { SLIP_PERCENT = 25, NOISE_PERCENT = 100, RAISED_NOISE_PERCENT = 30 };

static bool is_slip(Choice *choice, int point)
{
    return move_ignores_threes(choice, point) && !move_makes_four(choice, point);
}

static int attack_worth(Choice *choice, int point)
{
    return 3 * field_worth(&choice->field, point, choice->me) +
           2 * field_worth(&choice->field, point, choice->them);
}

/* A four that also makes a three keeps the lead. Any other only puts the block off. */
static bool takes_the_lead(Choice *choice, int point)
{
    return move_makes_four(choice, point) &&
           field_forms(&choice->field, point, choice->me, FORMS_DOUBLE);
}

static void answer_three(Choice *choice)
{
    /* A step higher, only a split three gets past it. */
    bool plain = choice->raised && field_has_solid_three(&choice->field, choice->them);
    if (!plain && choice_chance(choice, SLIP_PERCENT))
        choice_narrow(choice, is_slip);
    else if (!choice_narrow(choice, takes_the_lead) && !choice_narrow(choice, move_blocks_threes))
        choice_narrow(choice, move_makes_four);
}

static int choose(Choice *choice)
{
    if (!choice_narrow(choice, move_makes_two_wins) && choice_faces_three(choice))
        answer_three(choice);
    return choice_best(choice, attack_worth, choice->raised ? RAISED_NOISE_PERCENT : NOISE_PERCENT);
}

LEVEL_PLUGIN(200, "steady", N_("Steady"),
             N_("Blocks most of your threats, but slips now and then."), choose, 3, 2)

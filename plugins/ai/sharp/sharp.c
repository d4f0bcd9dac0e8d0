#include "plugins/ai/common/level.h"
#include "plugins/ai/sharp/doubles.h"

enum {
    MOVES_TRIED = 12,
    REPLIES_TRIED = 8,
    NOISE_PERCENT = 10,
    THREE_SCORE = 250, /* for keeping the other side busy */
    FOUR_SCORE = -60,  /* for using up a threat */
    DOUBLE_SCORE = 1000,
    WIN_SCORE = 1000000,
    ANY_DOUBLE = FORMS_DOUBLE | FORMS_TWO_WINS,
};

/* How the position stands for `color`, who is to move. */
static int evaluate(const Field *field, Stone color)
{
    Stone other = stone_other(color);
    unsigned own = 0;
    unsigned theirs = 0;
    int score = 0;
    for (int point = 0; point < field->point_count; point++) {
        own |= field_is_foul(field, point, color) ? 0 : field->points[color - 1][point].forms;
        theirs |= field_is_foul(field, point, other) ? 0 : field->points[other - 1][point].forms;
        score += field_worth(field, point, color) - field_worth(field, point, other);
    }
    if ((own & FORMS_FIVE) || ((own & FORMS_TWO_WINS) && !(theirs & FORMS_FIVE)))
        return WIN_SCORE;
    if (field_count(field, other, FORMS_FIVE) > 1)
        return -WIN_SCORE;
    if ((own & FORMS_DOUBLE) && !(theirs & (FORMS_FIVE | FORMS_TWO_WINS)))
        return score + DOUBLE_SCORE;
    return score;
}

static int likeliest_reply(const Choice *choice, const bool *tried)
{
    const Field *field = &choice->field;
    int best = NO_POINT;
    int best_worth = -1;
    for (int point = 0; point < field->point_count; point++) {
        int worth = field_worth(field, point, choice->me) + field_worth(field, point, choice->them);
        if (worth > best_worth && field_is_empty(field, point) && !tried[point] &&
            !field_is_foul(field, point, choice->them)) {
            best = point;
            best_worth = worth;
        }
    }
    return best;
}

/* The position after this move and the best reply to it. */
static int look_ahead(Choice *choice, int point)
{
    Field *field = &choice->field;
    bool tried[BOARD_MAX_POINTS] = {false};
    int worst = WIN_SCORE;
    field_set(field, point, choice->me);
    int forced = field_find(field, choice->me, FORMS_FIVE);
    for (int i = 0; i < (forced == NO_POINT ? REPLIES_TRIED : 1); i++) {
        int reply = forced == NO_POINT ? likeliest_reply(choice, tried) : forced;
        if (reply == NO_POINT)
            break;
        tried[reply] = true;
        field_set(field, reply, choice->them);
        int score = evaluate(field, choice->me);
        worst = score < worst ? score : worst;
        field_set(field, reply, STONE_NONE);
    }
    field_set(field, point, STONE_NONE);
    if (forced != NO_POINT)
        return worst + FOUR_SCORE;
    return worst + (field_forms(field, point, choice->me, FORMS_THREE) ? THREE_SCORE : 0);
}

static bool wins_by_double(Choice *choice, int point)
{
    return double_threat_wins(&choice->field, point, choice->me);
}

static bool prevents_every_double(Choice *choice, int point)
{
    return field_prevents(&choice->field, point, choice->me, ANY_DOUBLE);
}

/* After a four, which only puts them off, the question is asked once it is blocked. */
static bool prevents_winning_doubles(Choice *choice, int point)
{
    Field *field = &choice->field;
    field_set(field, point, choice->me);
    int forced = field_find(field, choice->me, FORMS_FIVE);
    if (forced != NO_POINT)
        field_set(field, forced, choice->them);
    bool prevented = field_find(field, choice->them, FORMS_FIVE) == NO_POINT;
    for (int theirs = 0; prevented && theirs < field->point_count; theirs++)
        prevented = !double_threat_wins(field, theirs, choice->them);
    if (forced != NO_POINT)
        field_set(field, forced, STONE_NONE);
    field_set(field, point, STONE_NONE);
    return prevented;
}

static void defend(Choice *choice)
{
    if (choice_faces_three(choice) && !choice_narrow(choice, move_blocks_threes))
        choice_narrow(choice, move_makes_four);
    if (field_find(&choice->field, choice->them, ANY_DOUBLE) == NO_POINT ||
        choice_narrow(choice, prevents_every_double))
        return;
    choice_keep_best(choice, move_worth, 0, 2 * MOVES_TRIED);
    choice_narrow(choice, prevents_winning_doubles);
}

static int choose(Choice *choice)
{
    if (choice_narrow(choice, move_makes_two_wins))
        return choice_best(choice, move_worth, 0);
    if (choice_narrow(choice, wins_by_double)) {
        choice_narrow(choice, move_makes_four);
        return choice_best(choice, move_worth, 0);
    }
    defend(choice);
    choice_keep_best(choice, move_worth, NOISE_PERCENT, MOVES_TRIED);
    return choice_best(choice, look_ahead, NOISE_PERCENT);
}

LEVEL_PLUGIN(300, "sharp", N_("Sharp"), N_("Looks two moves ahead and hunts for double threats."),
             choose, 5, 1)

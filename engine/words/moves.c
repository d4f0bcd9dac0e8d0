#include "engine/words/moves.h"

#include "engine/base/i18n.h"

#include <glib.h>

enum { QUOTE_CHARACTERS_MAX = 12 };

bool move_refusal(Problem *problem, int move, const char *name, MoveVerdict verdict)
{
    static const char *const TEXTS[] = {
        [MOVE_OFF_BOARD] = N_("move %d (%s) is off the board"),
        [MOVE_OCCUPIED] = N_("move %d (%s) is on a point that is already taken"),
        [MOVE_AFTER_END] = N_("move %d (%s) comes after the round has ended"),
        [MOVE_WRONG_STEP] = N_("move %d (%s) is not what the opening asks for at that step"),
        [MOVE_OUTSIDE_AREA] = N_("move %d (%s) is not where the opening allows it"),
        [MOVE_ALIKE_OFFER] = N_("move %d (%s) gives the same position as another offer"),
        [MOVE_NOT_OFFERED] = N_("move %d (%s) is not one of the offers"),
        [MOVE_BAD_COUNT] = N_("move %d (%s) asks for a number of offers that is not allowed"),
        [MOVE_TOO_MANY_PASSES] = N_("move %d (%s) is one pass more than a round can hold"),
        [MOVE_FORBIDDEN] = N_("move %d (%s) is forbidden for Black"),
        [MOVE_NO_PASSING] = N_("move %d (%s) is not allowed: only Renju has passes"),
    };
    g_assert(verdict != MOVE_OK);
    return FAIL(problem, _(TEXTS[verdict]), move, name);
}

bool moves_play(Game *game, const char *list, Problem *problem)
{
    MoveListError error;
    if (game_play_list(game, list, &error))
        return true;
    g_autofree char *word = g_utf8_make_valid(list + error.offset, (gssize)error.length);
    if (!error.unreadable) {
        g_autofree char *name = g_ascii_strup(word, -1);
        return move_refusal(problem, error.move, name, error.verdict);
    }
    if (g_utf8_strlen(word, -1) > QUOTE_CHARACTERS_MAX)
        *g_utf8_offset_to_pointer(word, QUOTE_CHARACTERS_MAX) = '\0';
    return FAIL(problem, _("move %d (%s) is not a coordinate such as H8"), error.move, word);
}

const char *shape_title(Shape shape)
{
    static const char *const TITLES[] = {[SHAPE_OPEN_THREE] = N_("open three"),
                                         [SHAPE_FOUR] = N_("four"),
                                         [SHAPE_OPEN_FOUR] = N_("open four"),
                                         [SHAPE_DOUBLE_THREAT] = N_("double threat")};
    return shape == SHAPE_NONE ? "" : _(TITLES[shape]);
}

const char *foul_title(Foul foul)
{
    static const char *const TITLES[] = {[FOUL_OVERLINE] = N_("overline"),
                                         [FOUL_DOUBLE_FOUR] = N_("double four"),
                                         [FOUL_DOUBLE_THREE] = N_("double three")};
    return foul == FOUL_NONE ? "" : _(TITLES[foul]);
}

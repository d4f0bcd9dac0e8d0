#include "game/screens/study/chances.h"

/* A move this much less likely to win than the best has the colour of the worst. */
#define FULL_SHORTFALL 0.25
/* On a smaller stone the percent sign would leave the digits unreadable. */
#define SIDE_FOR_SIGN 26

Style chance_style(const Gui *gui, float shortfall)
{
    Style style = *gui_style(gui, STYLE_GOOD);
    style.fill =
        rgba_mix(style.fill, gui_style(gui, STYLE_DOUBTFUL)->fill, clampf(shortfall, 0, 1));
    return style;
}

Style candidate_style(const Gui *gui, const Candidates *candidates, int index)
{
    if (candidates->lines[index].win_in < 0)
        return *gui_style(gui, STYLE_ERROR);
    double loss =
        evaluation_chance(&candidates->lines[0]) - evaluation_chance(&candidates->lines[index]);
    return chance_style(gui, index == 0 ? 0 : (float)(0.35 + 0.65 * loss / FULL_SHORTFALL));
}

static int percent(const Evaluation *evaluation)
{
    return CLAMP((int)lround(evaluation_chance(evaluation) * 100), 1, 99);
}

/* The winner's own moves. */
static int moves_to_end(const Evaluation *evaluation)
{
    return (ABS(evaluation->win_in) + 1) / 2;
}

const char *candidate_token(Gui *gui, const Evaluation *evaluation, float side)
{
    if (evaluation->win_in == 0) /* a bare number would pass for a move's */
        return side < SIDE_FOR_SIGN ? gui_format(gui, "%d", percent(evaluation))
                                    : candidate_chance(gui, evaluation);
    return gui_format(gui,
                      evaluation->win_in > 0 ? C_("a win in so many moves, on a stone", "W%d")
                                             : C_("a loss in so many moves, on a stone", "L%d"),
                      moves_to_end(evaluation));
}

const char *candidate_chance(Gui *gui, const Evaluation *evaluation)
{
    if (evaluation->win_in == 0)
        return gui_format(gui, _("%d%%"), percent(evaluation));
    return gui_format(gui,
                      evaluation->win_in > 0 ? C_("in so many moves", "Win %d")
                                             : C_("in so many moves", "Loss %d"),
                      moves_to_end(evaluation));
}

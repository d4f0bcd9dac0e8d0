/* "Forced" and "force" stand only where there is a proof. Each colour has a sentence of its own,
 * since its name is declined in many languages. */
#include "engine/review/words.h"

#include "engine/base/i18n.h"
#include "engine/rules/notation.h"
#include "engine/words/records.h"

#define FOR_COLOR(color, black, white) ((color) == STONE_BLACK ? (black) : (white))

MoveName move_name(Point move, int size)
{
    MoveName name;
    PointName point = point_name(move, size);
    g_strlcpy(name.text, point_is_pass(move) ? C_("a move", "Pass") : point.text, sizeof name.text);
    return name;
}

static MoveName name_of(const Review *review, Point move)
{
    return move_name(move, review->size);
}

static MoveName played_at(const Review *review, int move)
{
    return name_of(review, review->positions[move].move);
}

char *words_join(char *first, char *second)
{
    if (!second)
        return first;
    char *both = g_strdup_printf(C_("two sentences", "%s %s"), first, second);
    g_free(first);
    g_free(second);
    return both;
}

static char *better_words(const Review *review, const Mistake *mistake)
{
    bool only_a_try = mistake->kind == MISTAKE_LOSING && mistake->hopeless;
    return g_strdup_printf(only_a_try ? _("%s was the best try in a bad position.")
                                      : _("%s was better."),
                           name_of(review, mistake->better.moves[0]).text);
}

static char *missed_win_words(const Review *review, const Mistake *mistake)
{
    Stone mover = review_mover(review, mistake->move);
    MoveName better = name_of(review, mistake->better.moves[0]);
    MoveName played = played_at(review, mistake->move);
    if (review->positions[mistake->move].forced == STONE_NONE)
        return g_strdup_printf(FOR_COLOR(mover, _("Black had a forced win with %s, but played %s."),
                                         _("White had a forced win with %s, but played %s.")),
                               better.text, played.text);
    return g_strdup_printf(
        FOR_COLOR(mover, _("Black had a forced win with %s, but played %s, which loses."),
                  _("White had a forced win with %s, but played %s, which loses.")),
        better.text, played.text);
}

static char *harm_words(const Review *review, const Mistake *mistake)
{
    int move = mistake->move;
    Stone mover = review_mover(review, move);
    MoveName played = played_at(review, move);
    if (mistake->foul)
        return g_strdup_printf(_("%s is a foul, which loses."), played.text);
    if (mistake->kind == MISTAKE_LOSING)
        return g_strdup_printf(
            FOR_COLOR(mover, _("%s lets White force a win."), _("%s lets Black force a win.")),
            played.text);
    return g_strdup_printf(FOR_COLOR(mover, _("%s cuts Black's chance from %d%% to %d%%."),
                                     _("%s cuts White's chance from %d%% to %d%%.")),
                           played.text, review_percent(review, mover, move - 1),
                           review_percent(review, mover, move));
}

char *mistake_words(const Review *review, const Mistake *mistake)
{
    if (mistake->kind == MISTAKE_MISSED_WIN)
        return missed_win_words(review, mistake);
    return words_join(harm_words(review, mistake), better_words(review, mistake));
}

static char *loss_words(const Review *review, int move)
{
    MoveName played = played_at(review, move);
    if (review->winning_line.length == 0)
        return g_strdup_printf(_("Black lost with a foul at move %d (%s)."), move, played.text);
    return g_strdup_printf(
        FOR_COLOR(review_mover(review, move),
                  _("Move %d (%s) was Black's losing move: White can then force a win, starting "
                    "with %s."),
                  _("Move %d (%s) was White's losing move: Black can then force a win, starting "
                    "with %s.")),
        move, played.text, name_of(review, review->winning_line.moves[0]).text);
}

static char *turn_words(const Review *review, int move, const Mistake *mistake)
{
    if (mistake)
        return words_join(g_strdup_printf(_("%s sees the game turn earlier, at move %d."),
                                          player_title(review->analyst), move),
                          mistake_words(review, mistake));
    return g_strdup_printf(FOR_COLOR(review_mover(review, review->lost_after),
                                     _("%s sees little hope for Black from move %d (%s) on."),
                                     _("%s sees little hope for White from move %d (%s) on.")),
                           player_title(review->analyst), move, played_at(review, move).text);
}

static char *costliest_words(const Review *review, const Mistake *mistake)
{
    g_assert(mistake);
    return words_join(g_strdup_printf(FOR_COLOR(review_mover(review, mistake->move),
                                                _("%s rates move %d as Black's biggest mistake."),
                                                _("%s rates move %d as White's biggest mistake.")),
                                      player_title(review->analyst), mistake->move),
                      mistake_words(review, mistake));
}

static char *missed_remark_words(const Review *review, const Mistake *mistake)
{
    g_assert(mistake);
    return g_strdup_printf(
        FOR_COLOR(review_mover(review, mistake->move),
                  _("Black missed a forced win at move %d: %s wins, but %s was played."),
                  _("White missed a forced win at move %d: %s wins, but %s was played.")),
        mistake->move, name_of(review, mistake->better.moves[0]).text,
        played_at(review, mistake->move).text);
}

char *remark_words(const Review *review, const Remark *remark)
{
    int move = remark->move;
    const ReviewPosition *position = &review->positions[move];
    const Mistake *mistake = review_mistake_at(review, position->node);
    bool avoidable = mistake && mistake->kind == MISTAKE_LOSING && !mistake->hopeless;
    switch (remark->kind) {
    case REMARK_LOST:
        return words_join(loss_words(review, move),
                          avoidable ? better_words(review, mistake) : NULL);
    case REMARK_WON_FROM_START:
        return g_strdup(FOR_COLOR(position->forced, _("Black had a forced win from the start."),
                                  _("White had a forced win from the start.")));
    case REMARK_WON:
        return g_strdup_printf(
            FOR_COLOR(position->forced, _("Black won with move %d."), _("White won with move %d.")),
            move);
    case REMARK_DRAWN:
        return g_strdup(_("The game was drawn."));
    case REMARK_OPEN:
        return g_strdup_printf(
            _("The moves end with the game still open. %s gives Black a %d%% chance."),
            player_title(review->analyst), review_percent(review, STONE_BLACK, move));
    case REMARK_TURNED:
        return turn_words(review, move, mistake);
    case REMARK_COSTLIEST:
        return costliest_words(review, mistake);
    case REMARK_MISSED_WIN:
        return missed_remark_words(review, mistake);
    case REMARK_MORE_MISSED_WINS:
        return g_strdup_printf(ngettext("%d more missed win is among the mistakes.",
                                        "%d more missed wins are among the mistakes.",
                                        remark->count),
                               remark->count);
    case REMARK_MORE_MISTAKES:
        return g_strdup_printf(ngettext("%d smaller mistake is not listed.",
                                        "%d smaller mistakes are not listed.", remark->count),
                               remark->count);
    case REMARK_NO_MISTAKE:
        break;
    }
    return g_strdup_printf(_("%s found no clear mistake."), player_title(review->analyst));
}

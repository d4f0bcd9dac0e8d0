/* "Forced" stands only where there is a proof, and an opinion names the AI that holds it. */
#include "engine/review/coach_words.h"

#include "engine/base/i18n.h"
#include "engine/review/words.h"
#include "engine/words/records.h"

#include <string.h>

static const char *const BLOWS[BLOW_COUNT] = {
    /* Translators: "That" is the move that has just been named, here and in the next ones. */
    [BLOW_THREE] = N_("That makes an open three, which must be answered."),
    [BLOW_FOUR] = N_("That makes a four, which must be blocked."),
    [BLOW_DOUBLE_THREE] = N_("That makes two open threes, and one stone cannot block both."),
    [BLOW_FOUR_THREE] = N_("That makes a four and an open three, and one stone cannot block both."),
    [BLOW_FOUL_TRAP] = N_("That makes a four which Black could block only with a foul."),
    [BLOW_DOUBLE_FOUR] = N_("That makes two fours at once."),
    [BLOW_OPEN_FOUR] = N_("That makes an open four."),
    [BLOW_FIVE] = N_("That makes five."),
};

static const char *allowed_title(const Reason *reason)
{
    static const char *const titles[BLOW_COUNT] = {
        [BLOW_DOUBLE_THREE] = N_("You allowed a double three"),
        [BLOW_FOUR_THREE] = N_("You allowed a four-three"),
        [BLOW_FOUL_TRAP] = N_("You allowed a foul trap"),
        [BLOW_DOUBLE_FOUR] = N_("You allowed a double four")};
    if (reason->approach == APPROACH_FOURS)
        return _("You allowed a win by fours");
    const char *title = titles[reason->blow.kind];
    return title ? _(title) : _("You allowed a forced win");
}

static const char *missed_title(const Reason *reason)
{
    static const char *const titles[BLOW_COUNT] = {
        [BLOW_DOUBLE_THREE] = N_("You missed a double three"),
        [BLOW_FOUR_THREE] = N_("You missed a four-three"),
        [BLOW_OPEN_FOUR] = N_("You missed an open four"),
        [BLOW_FIVE] = N_("You missed a five")};
    const char *title = titles[reason->blow.kind];
    if (title && reason->approach == APPROACH_AT_ONCE)
        return _(title);
    return reason->approach <= APPROACH_FOURS ? _("You missed a win by fours")
                                              : _("You missed a forced win");
}

/* Rather than in a gap of it. */
static bool is_at_an_end(const Threat *threat, Point point)
{
    Point first = threat->cells[0];
    Point last = threat->cells[threat->cell_count - 1];
    return (point.x - first.x) * (point.x - last.x) + (point.y - first.y) * (point.y - last.y) > 0;
}

const char *moment_title(const Moment *moment)
{
    const Reason *reason = &moment->reason;
    switch (reason->cause) {
    case CAUSE_FOUL:
        return _("You played a foul");
    case CAUSE_FOUR_LEFT:
        return _("You left a four unblocked");
    case CAUSE_THREE_LEFT:
        return _("You left an open three");
    case CAUSE_WRONG_BLOCK:
        return is_at_an_end(&reason->standing, moment->played) ? _("You blocked the wrong end")
                                                               : _("You chose the wrong block");
    case CAUSE_ALLOWED:
        return allowed_title(reason);
    case CAUSE_MISSED:
        return missed_title(reason);
    case CAUSE_OPINION:
        break;
    }
    return _("A doubtful move");
}

static char *left_words(const Reason *reason, int size)
{
    const Threat *threat = &reason->standing;
    bool four = reason->cause == CAUSE_FOUR_LEFT;
    Point first = threat->cells[0];
    Point last = threat->cells[threat->cell_count - 1];
    bool column = first.x == last.x; /* read from the bottom up, as its rows count */
    char *text = g_strdup_printf(
        /* Translators: each %s is a point such as H8, here and in the coach's other sentences. */
        four ? _("Your opponent's four, %s to %s, becomes five at %s.")
             : _("Your opponent's three, %s to %s, becomes an open four at %s."),
        move_name(column ? last : first, size).text, move_name(column ? first : last, size).text,
        move_name(reason->start, size).text);
    return reason->own == BLOW_NONE
               ? text
               : words_join(g_strdup(_("Your own threat was too slow.")), text);
}

static char *attack_words(const Reason *reason, int size)
{
    static const char *const approaches[][2] = {
        [APPROACH_FOURS] = {N_("Your opponent can play four after four, from %s up to %s."),
                            N_("You could have played four after four, from %s up to %s.")},
        [APPROACH_THREATS] = {N_("Your opponent can play threat after threat, from %s up to %s."),
                              N_("You could have played threat after threat, from %s up to %s.")},
        [APPROACH_QUIET] = {N_("Your opponent has a forced win that leads from %s to %s."),
                            N_("You had a forced win that leads from %s to %s.")}};
    bool missed = reason->cause == CAUSE_MISSED;
    MoveName start = move_name(reason->start, size);
    if (reason->blow.kind == BLOW_NONE)
        return g_strdup_printf(missed ? _("You had a forced win, starting at %s.")
                                      : _("Your opponent has a forced win, starting at %s."),
                               start.text);
    char *text = reason->approach == APPROACH_AT_ONCE
                     ? g_strdup_printf(missed ? _("You could have played %s.")
                                              : _("Your opponent can now play %s."),
                                       start.text)
                     : g_strdup_printf(_(approaches[reason->approach][missed]), start.text,
                                       move_name(reason->blow.point, size).text);
    return words_join(text, g_strdup(_(BLOWS[reason->blow.kind])));
}

static char *reason_words(const Reason *reason, int size)
{
    if (reason->cause == CAUSE_FOUL)
        return g_strdup_printf(_("%s is a foul, which loses."),
                               move_name(reason->start, size).text);
    bool left = reason->cause == CAUSE_FOUR_LEFT || reason->cause == CAUSE_THREE_LEFT;
    return left ? left_words(reason, size) : attack_words(reason, size);
}

static char *advice_words(const Moment *moment, int size)
{
    static const char *const texts[] = {
        [ADVICE_BETTER] = N_("%s was better."),
        [ADVICE_BEST_TRY] = N_("%s was the best try in a bad position."),
        [ADVICE_BLOCKS] = N_("%s would have blocked it."),
        [ADVICE_BLOCKS_TOO_LATE] = N_("%s would have blocked it, though you were already lost."),
        [ADVICE_WINS] = N_("With %s you had a forced win yourself.")};
    if (moment->reason.cause == CAUSE_MISSED)
        return NULL;
    if (moment->advice == ADVICE_NONE)
        return g_strdup(_("No better move was found."));
    return g_strdup_printf(_(texts[moment->advice]), move_name(moment->better, size).text);
}

char *moment_words(const Review *review, const Moment *moment)
{
    if (moment->reason.cause != CAUSE_OPINION)
        return words_join(reason_words(&moment->reason, review->size),
                          advice_words(moment, review->size));
    return g_strdup_printf(
        /* Translators: an AI's name, a point, two numbers and another point. */
        _("This is only %s's opinion: %s cut your chance from %d%% to %d%%, and %s was better."),
        player_title(review->analyst), move_name(moment->played, review->size).text,
        moment->percent_before, moment->percent_after,
        move_name(moment->better, review->size).text);
}

char *stone_words(const Board *board, Point point, Stone color)
{
    if (board_is_free(board, point) && renju_foul(board, point, color) != FOUL_NONE)
        return g_strdup_printf(_("%s is a foul, which loses."), move_name(point, board->size).text);
    BlowKind made = blow_at(board, point, color).kind;
    BlowKind blocked = blow_blocked_at(board, point, color);
    const char *block =
        blocked == BLOW_FOUR ? _("That blocks the four.") : _("That blocks a three.");
    if (made != BLOW_NONE)
        return g_strdup(_(BLOWS[made]));
    if (blocked == BLOW_NONE && blow_at(board, point, stone_other(color)).kind == BLOW_FIVE)
        return g_strdup(_("That blocks one end, but the other is still open."));
    return g_strdup(blocked == BLOW_NONE ? "" : block);
}

const char *attempt_title(const Attempt *attempt)
{
    if (attempt_has_failed(attempt))
        /* Translators: of a move that the player has tried. */
        return _("Not this one");
    bool in_danger = attempt->verdict == ATTEMPT_DELAYS ||
                     attempt->verdict == ATTEMPT_LITTLE_HOPE ||
                     attempt->verdict == ATTEMPT_TOO_LATE;
    return in_danger ? _("Still in danger") : _("Well played");
}

char *attempt_words(const Attempt *attempt, const Moment *moment, int size)
{
    MoveName move = move_name(attempt->move, size);
    switch (attempt->verdict) {
    case ATTEMPT_REPEATS:
        return g_strdup_printf(_("%s is what you played in the round."), move.text);
    case ATTEMPT_LOSES:
        return words_join(g_strdup_printf(_("%s loses by force."), move.text),
                          reason_words(&attempt->reason, size));
    case ATTEMPT_TOO_LATE:
        return g_strdup_printf(_("%s was the move to try, but even that loses by force."),
                               move.text);
    case ATTEMPT_WINS:
        return g_strdup_printf(_("%s wins by force. Now finish it."), move.text);
    case ATTEMPT_MISSES:
        return g_strdup_printf(_("No forced win for you was found after %s."), move.text);
    case ATTEMPT_DELAYS:
        return g_strdup_printf(_("The four at %s only delays: the threat is still there."),
                               move.text);
    case ATTEMPT_HOLDS:
        return g_strdup_printf(_("%s holds: no forced win against it was found."), move.text);
    case ATTEMPT_LITTLE_HOPE:
        /* Translators: a point, then an AI's name. */
        return g_strdup_printf(_("No forced win against %s was found, but %s sees little hope."),
                               move.text, player_title(attempt->analyst));
    default:
        /* Translators: an AI's name, a point and a number, then another point and number. */
        return g_strdup_printf(_("In %s's opinion, %s gives you %d%% where %s gave you %d%%."),
                               player_title(attempt->analyst), move.text, attempt->percent,
                               move_name(moment->played, size).text, moment->percent_after);
    }
}

const char *habit_of(const Reason *reason)
{
    if (reason->cause == CAUSE_OPINION)
        return NULL;
    bool fork = reason->cause == CAUSE_ALLOWED && reason->approach == APPROACH_AT_ONCE;
    return fork ? "fork_allowed" : cause_name(reason->cause);
}

const char *habit_title(const char *id)
{
    static const char *const titles[][2] = {
        /* Translators: this and the next six name kinds of mistake, each beside a count. */
        {"four_left", N_("Fours left unblocked")},
        {"three_left", N_("Open threes left")},
        {"wrong_block", N_("Wrong blocks")},
        {"fork_allowed", N_("Double threats allowed")},
        {"allowed", N_("Forced wins allowed")},
        {"missed", N_("Wins missed")},
        {"foul", N_("Fouls")}};
    for (size_t i = 0; i < G_N_ELEMENTS(titles); i++) {
        if (strcmp(titles[i][0], id) == 0)
            return _(titles[i][1]);
    }
    return NULL;
}

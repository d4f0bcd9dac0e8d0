#include "game/model/learn/puzzle_words.h"

#include "engine/learn/hint.h"
#include "engine/rules/notation.h"
#include "game/model/learn/exercise.h"

enum { HINT_KIND = 1, HINT_PLACE };

Sentence puzzle_goal_words(const Challenge *challenge, bool bundled)
{
    int moves = challenge->known.moves;
    if (challenge->goal == GOAL_DEFEND)
        return sentence("%s", bundled ? _("Find the only defence") : _("Find a defence"));
    if (challenge->player == STONE_BLACK) /* Translators: a puzzle's goal; %d counts its moves. */
        return sentence(ngettext("Black wins in %d", "Black wins in %d", moves), moves);
    return sentence(ngettext("White wins in %d", "White wins in %d", moves), moves);
}

void puzzle_say_goal(App *app, const char *text)
{
    const Puzzles *puzzles = &app->puzzles;
    if (!text)
        text = puzzles->now.goal == GOAL_WIN ? _("Find the forced win.")
                                             : _("Your opponent threatens to win by force.");
    exercise_say(app, puzzle_goal_words(&puzzles->now, puzzles->bundled).text, text);
}

void puzzle_say_refusal(App *app, const Ruling *ruling, bool counts)
{
    if (ruling->kind == RULING_UNPROVED) {
        exercise_say(app, _("No win found"),
                     counts ? _("The solver finds no forced win after that move.")
                            : _("The solver finds no forced win after that move. It does not "
                                "count against you."));
        return;
    }
    PointName first = point_name(ruling->line[0], app->puzzles.now.board.size);
    /* Translators: %s is a point, such as H8. */
    Sentence text =
        sentence(ruling->length == 1 ? _("Your opponent makes five at %s.")
                                     : _("Your opponent wins by force, starting at %s."),
                 first.text);
    exercise_say(app, _("That loses"), text.text);
}

static void add_line(GString *text, const char *line)
{
    g_string_append_printf(text, "%s%s", text->len ? "\n" : "", line);
}

void puzzle_say_solved(App *app)
{
    const Puzzles *puzzles = &app->puzzles;
    g_autoptr(GString) text = g_string_new(NULL);
    if (puzzles->now.goal == GOAL_DEFEND)
        add_line(text, puzzles->bundled ? _("Every other move loses by force.")
                                        : _("The solver finds no forced loss after that move."));
    if (puzzles->standing == STANDING_FAILED && puzzles->source != PUZZLES_COLLECTION)
        add_line(text, _("This one will come back another day."));
    int rating = rating_value(&app->progress.puzzles);
    if (rating != puzzles->rating_before)
        /* Translators: the new rating, then its change with a sign. */
        add_line(text, sentence(_("Your puzzle rating: %d (%+d)"), rating,
                                rating - puzzles->rating_before)
                           .text);
    exercise_say(app, NULL, text->str);
}

static void mark_stones(App *app, Point move, Stone color, PointMark mark)
{
    Point stones[BOARD_MAX_POINTS];
    for (int i = hint_stones(&app->puzzles.now.board, move, color, stones) - 1; i >= 0; i--)
        exercise_mark(app, stones[i], mark);
}

static const char *hint_at_win(App *app, const Challenge *challenge)
{
    static const char *const KINDS[] = {[FORCE_NONE] =
                                            N_("Look for a quiet move, which prepares a win."),
                                        [FORCE_THREE] = N_("Look for an open three."),
                                        [FORCE_FOUR] = N_("Look for a four."),
                                        [FORCE_FIVE] = N_("Look for five in a row.")};
    Point move = challenge->known.first;
    Stone opponent = stone_other(challenge->player);
    Force force = hint_force(&challenge->board, move, challenge->player);
    bool blocks = force != FORCE_FIVE && board_wins_at(&challenge->board, move, opponent);
    if (app->exercise.hints == HINT_KIND)
        return blocks ? _("Stop your opponent's four first.") : _(KINDS[force]);
    mark_stones(app, move, blocks ? opponent : challenge->player, POINT_RINGED);
    return _("Look at the ringed stones.");
}

static const char *hint_at_defence(App *app, const Challenge *challenge)
{
    Solution threat;
    if (!challenge_threat(challenge, &threat))
        return NULL;
    if (app->exercise.hints == HINT_KIND) {
        mark_stones(app, threat.line[0], stone_other(challenge->player), POINT_THREAT);
        return _("Look at the ringed stones.");
    }
    for (int i = 0; i < threat.length; i += 2)
        exercise_mark(app, threat.line[i], POINT_RINGED);
    return _("Your opponent would win on the ringed points.");
}

void puzzle_give_hint(App *app)
{
    const Challenge *challenge = &app->puzzles.now;
    if (app->exercise.hints <= HINT_PLACE) {
        puzzle_say_goal(app, challenge->goal == GOAL_WIN ? hint_at_win(app, challenge)
                                                         : hint_at_defence(app, challenge));
        return;
    }
    app->exercise.card.no_more_hints = true;
    if (!challenge->known.moves)
        return;
    Point move = challenge->known.first;
    exercise_mark(app, move, POINT_GOOD);
    /* Translators: %s is a point, such as H8. */
    puzzle_say_goal(app,
                    sentence(_("Play %s."), point_name(move, challenge->board.size).text).text);
}

#include "game/screens/learn/puzzle_cards.h"

#include "engine/learn/puzzle_choice.h"
#include "game/model/learn/puzzle_words.h"
#include "game/model/learn/puzzles.h"
#include "game/screens/learn/card.h"

void draw_daily_card(Frame *frame, Rect rect)
{
    Gui *gui = frame->gui;
    int today = app_today(frame->app);
    const Puzzle *puzzle = puzzle_of_day(today);
    Challenge challenge = puzzle_challenge(puzzle);
    bool done = frame->app->progress.daily_done == today;
    Button button = {.id = "daily.solve", _("Try again")};
    if (!done) /* Translators: a button that opens a puzzle. */
        button = (Button){.id = button.id, _("Solve"), STYLE_PRIMARY};
    learn_card(frame, rect,
               (LearnCard){"daily",
                           _("Today's puzzle"),
                           gui_format(gui, "%s", puzzle_goal_words(&challenge, true).text),
                           done ? _("Solved") : gui_format(gui, _("Rated %d"), puzzle->rating),
                           &challenge.board,
                           {button, ACT(ACTION_DAILY_PUZZLE)}});
}

void draw_missed_wins_card(Frame *frame, Rect rect)
{
    const MissedWin *first = NULL;
    int due = puzzles_missed_wins_due(frame->app, &first);
    /* Translators: there is no missed win to try again today. */
    const char *line = _("None for today");
    if (due) /* Translators: %d counts missed wins. */
        line = gui_format(frame->gui, ngettext("%d to try again", "%d to try again", due), due);
    learn_card(
        frame, rect,
        (LearnCard){"missed",
                    _("Your missed wins"),
                    line,
                    _("From your own rounds"),
                    first ? &first->board : NULL,
                    {{"missed.solve", _("Solve"), .disabled = !due}, ACT(ACTION_MISSED_WINS)}});
}

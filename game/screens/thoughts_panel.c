#include "game/screens/thoughts_panel.h"

#include "engine/rules/notation.h"

#define FAINT 0.5F
#define TWO_ROWS_FIT 250.0F

enum { BOARD_LINE_MAX = 8 };

static const char *score_words(Gui *gui, const Evaluation *said)
{
    if (said->win_in > 0)
        return gui_format(gui, ngettext("Wins in %d", "Wins in %d", (unsigned)said->win_in),
                          said->win_in);
    if (said->win_in < 0)
        return gui_format(gui, ngettext("Loses in %d", "Loses in %d", (unsigned)-said->win_in),
                          -said->win_in);
    return gui_format(gui, said->score ? "%+d" : "%d", said->score);
}

/* As many moves as fit, and an ellipsis for the rest. */
static const char *line_words(Gui *gui, const Evaluation *said, int size, float width)
{
    const char *text = gui_format(gui, "%s", point_name(said->line[0], size).text);
    for (int i = 1; i < said->line_length; i++) {
        const char *longer = gui_format(gui, "%s %s", text, point_name(said->line[i], size).text);
        if (text_width(gui, gui_format(gui, "%s …", longer), FONT_SMALL) > width)
            return gui_format(gui, "%s …", text);
        text = longer;
    }
    return text;
}

static void add_thought(Frame *frame, Rect *inside, Seat seat, bool compact)
{
    Gui *gui = frame->gui;
    const Session *session = app_session(frame->app);
    const Game *game = &session->match.round;
    const Thought *thought = session_thought(session, seat);
    const Evaluation *said =
        thought && thought->evaluation.line_length ? &thought->evaluation : NULL;
    const char *name = session_name(session, seat);
    bool narrow = inside->w < TWO_ROWS_FIT;
    float height = compact ? 17 : 20;
    Rect rect = cut_top(inside, height * (narrow ? 3.0F : 2.0F), compact ? 2 : GAP);
    gui_open(gui, (Node){gui_format(gui, "thought.%d", seat + 1), .label = name, .rect = rect});
    Rect head = cut_top(&rect, height, 0);
    draw_stone_icon(frame, rect_center(cut_left(&head, 16, 6)), 14, game_color_of(game, seat));
    cut_left(&rect, 16, 6);
    if (said) {
        Rect own_row = cut_top(&rect, narrow ? height : 0, 0);
        Rect *figures = narrow ? &own_row : &head;
        const char *depth = gui_format(gui, _("depth %d"), said->depth);
        const char *score = score_words(gui, said);
        Rect depth_rect = cut_right(figures, text_width(gui, depth, FONT_SMALL) + 2, GAP);
        Rect score_rect =
            narrow ? *figures : cut_right(figures, text_width(gui, score, FONT_STRONG) + 2, GAP);
        label(gui, score_rect, score, FONT_STRONG, TONE_ACCENT, ALIGN_LEFT);
        label(gui, depth_rect, depth, FONT_SMALL, TONE_DIM, ALIGN_RIGHT);
    }
    label(gui, head, name, FONT_STRONG, TONE_PLAIN, ALIGN_LEFT);
    const char *absent = thought ? _("It gives no score.") : _("No move yet.");
    label(gui, cut_top(&rect, height, 0),
          said ? line_words(gui, said, game->terms.size, rect.w) : absent, FONT_SMALL,
          said ? TONE_PLAIN : TONE_DIM, ALIGN_LEFT);
    gui_close(gui);
}

void add_thoughts(Frame *frame, Rect *column, bool compact, float gap)
{
    if (!app_session(frame->app)->kind->policy.shows_thoughts)
        return;
    Node node = {"thoughts", .label = _("Each AI's score, depth and line")};
    Panel panel = panel_begin(frame->gui, *column, node, STYLE_PANEL, compact ? 6 : 12);
    add_thought(frame, &panel.inside, SEAT_ONE, compact);
    add_thought(frame, &panel.inside, SEAT_TWO, compact);
    panel_end(frame->gui, &panel, compact ? 2 : GAP, column, gap);
}

void draw_expected_line(Frame *frame, const BoardView *view)
{
    const Session *session = app_session(frame->app);
    const Game *game = &session->match.round;
    if (!session->kind->policy.shows_thoughts || !session->paused || session_is_over(session))
        return;
    const Thought *thought = session_thought(session, seat_other(game_step(game).seat));
    if (!thought || thought->event_count != game->event_count)
        return;
    const Evaluation *said = &thought->evaluation;
    Stone color = game_to_move(game);
    for (int i = 1; i < said->line_length && i <= BOARD_LINE_MAX; i++) {
        draw_stone(view, said->line[i], color, FAINT);
        draw_stone_number(view, said->line[i], color, i);
        color = stone_other(color);
    }
}

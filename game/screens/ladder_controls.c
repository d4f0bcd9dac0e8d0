#include "game/screens/ladder_controls.h"

#include "game/model/levels.h"

int chosen_step(const App *app)
{
    const Session *session = app_session(app);
    const char *id = session_ai(session, SEAT_TWO);
    return id && session->kind->policy.picks_level ? level_step(app, id) : 0;
}

static void draw_arrow(Frame *frame, Rect rect, Button spec, int step)
{
    const App *app = frame->app;
    spec.disabled = step < 1 || step > LADDER_STEPS ||
                    !level_find(app, ladder_step(step)->id, app_game(app)->terms);
    action_button(frame, rect, (ActionButton){spec, ACT(ACTION_LADDER_STEP, step)});
}

void add_step_arrows(Frame *frame, Rect *row, StyleRole style, float gap)
{
    int step = chosen_step(frame->app);
    draw_arrow(frame, cut_left(row, CONTROL_HEIGHT, gap),
               (Button){"step.down", _("Weaker opponent"), style, .icon = ICON_PREVIOUS}, step - 1);
    draw_arrow(frame, cut_right(row, CONTROL_HEIGHT, gap),
               (Button){"step.up", _("Stronger opponent"), style, .icon = ICON_NEXT}, step + 1);
}

void add_step_chooser(Frame *frame, Rect *column, float gap)
{
    Gui *gui = frame->gui;
    int step = chosen_step(frame->app);
    if (!step)
        return;
    /* Translators: a step of the ladder of opponents, and that opponent's Elo rating. */
    const char *text = gui_format(gui, _("Step %d of %d · rated %d"), step, LADDER_STEPS,
                                  ladder_step(step)->rating);
    Panel panel =
        panel_begin(gui, *column, (Node){"step", .label = _("Ladder step"), text}, STYLE_PANEL, 0);
    Rect row = cut_top(&panel.inside, CONTROL_HEIGHT, 0);
    add_step_arrows(frame, &row, STYLE_QUIET, 0);
    label(gui, row, text, FONT_BODY, TONE_PLAIN, ALIGN_CENTER);
    panel_end(gui, &panel, 0, column, gap);
}

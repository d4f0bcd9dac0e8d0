#include "game/screens/result_card.h"

#include "game/model/levels.h"
#include "game/model/rating.h"
#include "game/screens/board_view.h"
#include "game/screens/scoreboard.h"

#define RISE_DISTANCE 10.0F
#define SLIM 240.0F

enum { PAUSE_MS = 220, RISE_MS = 220 };

static int64_t rise_start(const App *app)
{
    return sweep_end(app) + PAUSE_MS;
}

bool result_card_is_due(Frame *frame, ResultCard *card)
{
    const App *app = frame->app;
    bool over = session_is_over(app_session(app));
    if (!over || card->ended_at != app->play.ended_at)
        *card = (ResultCard){false, app->play.ended_at};
    if (over && app->now < rise_start(app))
        gui_redraw_at(frame->gui, rise_start(app));
    return over && app->now >= rise_start(app);
}

static ActionButton again_button(const PlayWords *words)
{
    return (ActionButton){
        {"again", words->again.text, STYLE_PRIMARY, .disabled = words->again_disabled},
        ACT(ACTION_PLAY_AGAIN)};
}

static void add_buttons(Frame *frame, Rect *column, const PlayWords *words, bool compact)
{
    ActionButton buttons[4] = {
        again_button(words),
        {{.id = "review", _("Review")}, ACT(ACTION_REVIEW)},
        {{.id = "take-it-back", _("Take it back and play on")}, ACT(ACTION_TAKE_BACK)}};
    int count = 3;
    bool takes_back = session_can_take_back(app_session(frame->app));
    if (!takes_back && words->leave_label)
        buttons[2] = (ActionButton){{.id = "card.leave", words->leave_label}, ACT(ACTION_LEAVE)};
    else if (!takes_back)
        count = 2;
    int next = rating_of_round(frame->app).next_step;
    bool roomy = !compact && column->w >= SLIM;
    if (next) { /* where space is short, in place of taking a win back */
        Sentence name = level_title(frame->app, ladder_step(next)->id);
        /* Translators: a button. The next opponent's name follows, such as "Master 7". */
        const char *text = gui_format(frame->gui, _("Move up to %s"), name.text);
        count += roomy;
        buttons[3] = buttons[2];
        buttons[2] = buttons[1];
        buttons[1] = (ActionButton){{.id = "move-up", text}, ACT(ACTION_CHALLENGE, next)};
    }
    float wanted = 0;
    for (int i = 0; i < count; i++)
        wanted += button_width(frame->gui, buttons[i].button);
    /* Each label may take two lines. */
    int stacked = column->w < SLIM - 40 ? count : !compact || wanted > 1.7F * column->w;
    stacked += next && roomy;
    for (int i = 0; i < stacked; i++)
        add_action_button(frame, column, buttons[i]);
    if (stacked < count)
        add_action_row(frame, column, buttons + stacked, count - stacked, GAP);
}

static void add_heading_row(Frame *frame, Rect *inside, ResultCard *card, const char *title,
                            bool compact)
{
    Gui *gui = frame->gui;
    Rect row = cut_top(inside, compact ? 24 : 28, compact ? 0 : 2);
    Vec close = {rect_right(row) - 12, rect_center(row).y};
    card->lowered |= button(gui, rect_around(close, CONTROL_HEIGHT, CONTROL_HEIGHT),
                            (Button){"lower", _("Close"), STYLE_QUIET, .icon = ICON_CLOSE});
    cut_right(&row, 36, 0);
    if (row.w > SLIM - 60)
        row.w -= GAP + label(gui, row, score_text(frame), FONT_HEADING, TONE_DIM, ALIGN_RIGHT);
    Font font = compact ? FONT_HEADING : FONT_TITLE;
    float more = text_height(gui, (Vec){row.w, row.h}, title, font) - row.h;
    row.h += cut_top(inside, more, 0).h;
    label(gui, row, title, font, TONE_PLAIN, ALIGN_LEFT);
}

static void add_raised(Frame *frame, Rect *column, ResultCard *card, const PlayWords *words,
                       bool compact)
{
    Gui *gui = frame->gui;
    bool slim = column->w < SLIM;
    Panel panel = panel_begin(
        gui, *column, (Node){"result", .label = words->result.text, .state = STATE_ANNOUNCED},
        STYLE_CARD, compact || slim ? 10 : 14);
    int face = tree_count(&gui->tree);
    gui_add(gui, (Node){"result.face", ROLE_BUTTON, _("Close"),
                        .state = STATE_SKIPS_TAB | STATE_POINTER_ONLY});
    add_heading_row(frame, &panel.inside, card, words->result.text, compact || slim);
    Font font = compact || slim ? FONT_SMALL : FONT_BODY;
    float gap = compact ? 10 : 12;
    RatedRound round = rating_of_round(frame->app);
    /* Where space is short, the buttons need it more. */
    bool rated = round.rated && !compact;
    add_paragraph(gui, &panel.inside, words->reason.text, font, TONE_DIM, rated ? 4 : gap);
    if (rated) {
        /* Translators: the player's Elo rating and its change, as in "1420 (+12)". */
        const char *text = gui_format(gui, _("Your rating: %d (%+d)"), round.rating, round.change);
        add_paragraph(gui, &panel.inside, text, font, TONE_PLAIN, gap);
    }
    add_buttons(frame, &panel.inside, words, compact);
    panel_end(gui, &panel, GAP, column, GAP);
    Node *node = tree_node(&gui->tree, face);
    node->rect = tree_node(&gui->tree, node->parent)->rect;
    card->lowered |= gui_take_fired(gui, node) && compact;
}

void add_result_card(Frame *frame, Rect *column, ResultCard *card, const PlayWords *words,
                     bool compact)
{
    Gui *gui = frame->gui;
    float risen = gui_progress(gui, rise_start(frame->app), RISE_MS);
    if (risen == 1) /* so that the Enter which played the last stone cannot also play again */
        gui->default_focus = "again";
    if (card->lowered) {
        Rect row = {column->x, column->y, column->w, CONTROL_HEIGHT};
        Button raise = {"raise", _("Result"),
                        .icon = row.w >= SLIM && row.w < 300 ? ICON_UP : ICON_NONE};
        Rect place = cut_right(&row, button_width(gui, raise), 6);
        if (column->w >= SLIM && button_fits(gui, row.w, again_button(words).button)) {
            action_button(frame, row, again_button(words));
            cut_top(column, CONTROL_HEIGHT, compact ? 6 : GAP);
        } else {
            add_action_button(frame, column, again_button(words));
            place = add_row(column);
        }
        card->lowered = !button(gui, place, raise);
        return;
    }
    float sunk = gui_snap(gui, RISE_DISTANCE * (1 - risen) * (1 - risen));
    gui->opacity = risen;
    column->y += sunk;
    add_raised(frame, column, card, words, compact);
    column->y -= sunk;
    gui->opacity = 1;
}

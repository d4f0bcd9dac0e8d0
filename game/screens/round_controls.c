#include "game/screens/round_controls.h"

#include "engine/rules/notation.h"
#include "engine/words/terms.h"

#define ONE_ROW 240.0F
#define ROOM_FOR_PASS 340.0F
#define MENU_WIDTH 440.0F

enum { ROUND_BUTTONS_MAX = 6 };

static const StepChoice *pass_choice(const PlayWords *words)
{
    for (int i = 0; i < words->choice_count; i++) {
        if (action_equal(words->choices[i].action, ACT(ACTION_CHOOSE, EVENT_PASS)))
            return &words->choices[i];
    }
    return NULL;
}

int step_card_choices(const PlayWords *words)
{
    return words->choice_count - (pass_choice(words) != NULL);
}

/* Retry or Place, if there is call for one. */
static bool leading_button(Frame *frame, const Aim *aim, ActionButton *leading)
{
    const App *app = frame->app;
    if (app->play.ai == AI_FAILED) {
        *leading = (ActionButton){{.id = "retry", _("Retry"), STYLE_PRIMARY}, ACT(ACTION_RETRY)};
        return true;
    }
    const char *name = _("Place");
    if (aim->has_pending)
        name = gui_format(frame->gui, _("Place at %s"),
                          point_name(aim->pending, aim->board.size).text);
    *leading = (ActionButton){{"place", name, STYLE_PRIMARY, .disabled = !aim->has_pending},
                              action_play(aim->pending)};
    return aim->offers_place && app_session(app)->seats[SEAT_ONE].kind == CONTROLLER_PERSON;
}

static ActionButton pause_button(const Session *session, bool worded)
{
    Icon icon = session->paused ? ICON_PLAY : ICON_PAUSE;
    return (ActionButton){{"pause", session->paused ? _("Resume") : _("Pause"),
                           session->paused ? STYLE_PRIMARY : STYLE_BUTTON,
                           !session_can_pause(session), worded ? ICON_NONE : icon},
                          ACT(ACTION_PAUSE)};
}

/* Equal widths, so that no button moves when a label changes. */
static void add_even_row(Frame *frame, Rect *column, const ActionButton *buttons, int count,
                         RoundMenu *menu, float gap)
{
    Rect row = {column->x, column->y, column->w, CONTROL_HEIGHT};
    int worded = 0;
    while (worded < count && buttons[worded].button.icon == ICON_NONE)
        worded++;
    int icons = count - worded + (menu != NULL);
    Rect tail = cut_right(&row, worded ? (float)icons * (CONTROL_HEIGHT + gap) - gap : row.w, gap);
    bool fits = true;
    for (int i = 0; i < worded; i++)
        fits &= button_fits(frame->gui, rect_part(row, i, worded, gap).w, buttons[i].button);
    if (!fits) { /* the words get rows of their own */
        add_action_row(frame, column, buttons, worded, gap);
        tail = (Rect){column->x, column->y, column->w, CONTROL_HEIGHT};
    }
    if (fits || icons > 0)
        cut_top(column, CONTROL_HEIGHT, gap);
    for (int i = fits ? 0 : worded; i < count; i++)
        action_button(frame,
                      i < worded ? rect_part(row, i, worded, gap)
                                 : rect_part(tail, i - worded, icons, gap),
                      buttons[i]);
    Button more = {"menu", _("More"), .icon = ICON_MORE};
    if (menu && button(frame->gui, rect_part(tail, icons - 1, icons, gap), more))
        *menu = (RoundMenu){.open = true};
}

void add_round_buttons(Frame *frame, Rect *column, const PlayWords *words, const Aim *aim,
                       RoundMenu *menu, float gap)
{
    const Session *session = app_session(frame->app);
    const SessionPolicy *policy = &session->kind->policy;
    const Terms *terms = &session->match.round.terms;
    bool timed = policy->undo && clock_is_on(terms->clock);
    bool slim = column->w < ONE_ROW;
    ActionButton buttons[ROUND_BUTTONS_MAX];
    int count = leading_button(frame, aim, &buttons[0]);
    bool leads = count > 0;
    if (leads && column->w < ONE_ROW + (timed ? 90.F : 40.F)) {
        add_even_row(frame, column, buttons, 1, NULL, gap);
        count = 0;
    }
    if (policy->undo) {
        buttons[count++] = (ActionButton){
            {"take-back", words->undo_label, .disabled = !session_can_take_back(session)},
            ACT(ACTION_TAKE_BACK)};
        buttons[count++] = (ActionButton){
            {"restart", _("Restart round"), .disabled = !session_can_restart(session)},
            ACT(ACTION_RESTART)};
    }
    if (!policy->undo && policy->concessions) {
        buttons[count++] = (ActionButton){
            {"draw", _("Offer a draw"), .disabled = !session_can_offer_draw(session)},
            ACT(ACTION_OFFER_DRAW)};
        buttons[count++] = (ActionButton){
            {"resign", _("Resign"), .disabled = !session_can_resign(session)}, ACT(ACTION_RESIGN)};
    }
    if (slim && count > 0) {
        /* The last keeps the menu's button company, if nothing else does. */
        bool shares = !timed && terms->rule != RULE_RENJU && count > 1;
        add_even_row(frame, column, buttons, count - shares, NULL, gap);
        buttons[0] = buttons[count - 1];
        count = shares;
    }
    if (terms->rule == RULE_RENJU && policy->undo &&
        (slim || (!leads && column->w >= ROOM_FOR_PASS + (timed ? CONTROL_HEIGHT : 0))))
        buttons[count++] = (ActionButton){{"pass", _("Pass"), .disabled = !pass_choice(words)},
                                          ACT(ACTION_CHOOSE, EVENT_PASS)};
    if (policy->pauses || timed)
        buttons[count++] = pause_button(session, policy->pauses && !slim);
    if (policy->shows_thoughts)
        buttons[count++] =
            (ActionButton){{"next-move", _("Next move"), .disabled = session_is_over(session),
                            .icon = slim ? ICON_LAST : ICON_NONE},
                           ACT(ACTION_WATCH_STEP)};
    add_even_row(frame, column, buttons, count, menu, gap);
}

static void add_choices_of_step(Frame *frame, Rect *column, const PlayWords *words)
{
    Gui *gui = frame->gui;
    ActionButton buttons[STEP_CHOICES_MAX];
    int count = 0;
    for (int i = 0; i < words->choice_count; i++) {
        const StepChoice *choice = &words->choices[i];
        if (choice == pass_choice(words))
            continue;
        StyleRole style = choice->color == STONE_NONE ? STYLE_BUTTON : side_style(choice->color);
        if (words->asks && i == 0)
            style = STYLE_PRIMARY;
        buttons[count++] = (ActionButton){
            {.id = gui_format(gui, "choice.%d", i), choice->label, style}, choice->action};
    }
    int most = MAX(1, (int)(column->w / (count > 3 ? CONTROL_HEIGHT + GAP : 72)));
    int rows = (count + most - 1) / most;
    for (int first = 0, row = 0; row < rows; row++) {
        int across = (count - first + rows - row - 1) / (rows - row);
        add_action_row(frame, column, buttons + first, across, GAP);
        first += across;
    }
}

void add_step_card(Frame *frame, Rect *column, const PlayWords *words, bool compact)
{
    Gui *gui = frame->gui;
    if (!words->instruction.text[0] && step_card_choices(words) == 0)
        return;
    bool small = compact || column->w < ONE_ROW;
    Opening opening = app_game(frame->app)->terms.opening;
    const char *title = opening_title(opening);
    const char *name = words->instruction_title;
    if (!name)
        name = opening == OPENING_FREE ? "" : title;
    Panel panel = panel_begin(gui, *column, (Node){"step", .label = name, .state = STATE_ANNOUNCED},
                              STYLE_CARD, small ? 10 : 14);
    if (!compact && !words->before_round && game_step(app_game(frame->app)).in_opening)
        add_paragraph(gui, &panel.inside, gui_format(gui, _("Opening: %s"), title), FONT_CAPTION,
                      TONE_ACCENT, 4);
    if (words->instruction_title)
        add_paragraph(gui, &panel.inside, words->instruction_title,
                      small ? FONT_CAPTION : FONT_HEADING, TONE_ACCENT, small ? 2 : 4);
    add_paragraph(gui, &panel.inside, words->instruction.text, small ? FONT_SMALL : FONT_BODY,
                  TONE_PLAIN, GAP);
    add_choices_of_step(frame, &panel.inside, words);
    panel_end(gui, &panel, GAP, column, compact ? 6 : GAP);
}

/* Between two people it is the seat to act that resigns, which the button has to say. */
static const char *resign_label(Gui *gui, const Session *session)
{
    if (session_has_you(session))
        return _("Resign");
    return gui_format(gui, _("Resign for %s"),
                      session_name(session, game_step(&session->match.round).seat));
}

void draw_round_menu(Frame *frame, RoundMenu *menu, const PlayWords *words)
{
    Gui *gui = frame->gui;
    const Session *session = app_session(frame->app);
    bool concedes = session->kind->policy.concessions;
    const struct {
        bool shown;
        ActionButton item;
    } items[] = {
        {session->match.round.terms.rule == RULE_RENJU,
         {{"menu.pass", _("Pass"), .disabled = !pass_choice(words)},
          ACT(ACTION_CHOOSE, EVENT_PASS)}},
        {concedes && !session_ai(session, SEAT_TWO),
         {{"menu.draw", _("Offer a draw"), .disabled = !session_can_offer_draw(session)},
          ACT(ACTION_OFFER_DRAW)}},
        {concedes,
         {{"menu.resign", resign_label(gui, session), .disabled = !session_can_resign(session)},
          ACT(ACTION_RESIGN)}},
        {true, {{.label = _("The board")}, ACT(ACTION_NONE)}},
        {true, {{.id = "menu.copy", _("Copy moves")}, ACT(ACTION_COPY_MOVES)}},
        {true, {{.id = "menu.picture", _("Save picture")}, ACT(ACTION_SAVE_PICTURE)}},
        {true, {{.label = _("The match")}, ACT(ACTION_NONE)}},
        {true, {{.id = "menu.new", _("New match")}, ACT(ACTION_NEW_MATCH)}},
        {true, {{.id = "menu.rules", _("Change the rules…")}, ACT(ACTION_SCREEN, SCREEN_RULES)}},
        {true, {{.id = "menu.watch", _("Watch two AIs")}, ACT(ACTION_SCREEN, SCREEN_WATCH)}},
        {true, {{.id = "menu.close", _("Close"), STYLE_QUIET}, ACT(ACTION_NONE)}},
    };
    Rect column = popup_begin(gui, &menu->popup, _("This round"), MENU_WIDTH);
    ActionButton pair[2];
    int count = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(items); i++) {
        if (!items[i].shown)
            continue;
        if (!items[i].item.button.id) { /* the heading of a group */
            add_heading(gui, &column, items[i].item.button.label);
            continue;
        }
        pair[count++] = items[i].item;
        size_t next = i + 1;
        while (next < G_N_ELEMENTS(items) && !items[next].shown)
            next++;
        if (count == 2 || next == G_N_ELEMENTS(items) || !items[next].item.button.id) {
            menu->open &= !add_action_row(frame, &column, pair, count, GAP);
            count = 0;
        }
    }
    gui->default_focus = "menu.close";
    menu->open &= !popup_end(gui, &menu->popup, column.y - GAP);
}

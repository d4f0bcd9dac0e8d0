#include "game/screens/review_screen.h"

#include "engine/rules/notation.h"
#include "engine/words/records.h"
#include "engine/words/terms.h"
#include "game/model/review.h"
#include "game/screens/analysis_panel.h"
#include "game/screens/coach_marks.h"
#include "game/screens/coach_panel.h"
#include "game/screens/layout.h"
#include "game/screens/page.h"
#include "game/screens/rule_card.h"
#include "game/screens/rule_marks.h"
#include "game/screens/scoreboard.h"
#include "game/screens/status_bar.h"

#define SLIM 240.0F
#define LIST_BESIDE_ANALYSIS 156.0F
#define CRAMPED 280.0F

static const char *player_name(const ReviewPage *page, Stone color)
{
    const GameInfo *info = &page->replay->info;
    if (color == STONE_BLACK)
        return info->black[0] ? player_title(info->black) : _("Black");
    return info->white[0] ? player_title(info->white) : _("White");
}

static bool is_cramped(const Layout *layout)
{
    return layout->kind == LAYOUT_TALL && layout->panel.h < CRAMPED;
}

static bool lacks_room_for_card(const Frame *frame, const ReviewScreen *screen,
                                const Layout *layout)
{
    bool low = layout->kind == LAYOUT_LOW && !layout_needs_sheet(frame->gui->display);
    return (is_cramped(layout) || low) && !screen->shows_details && !screen->shows_all;
}

/* Whether the coach has the whole panel. It never takes the arrows from under a finger. */
static bool is_brief(const Frame *frame, const ReviewScreen *screen, const Layout *layout)
{
    const ReviewPage *page = &frame->app->review;
    return lacks_room_for_card(frame, screen, layout) &&
           (review_page_line(page) || (review_page_shows_moment(page) && !screen->browsing));
}

/* Returns whether the details were asked for. */
static bool add_header(Frame *frame, Rect *column, bool offers_details)
{
    Gui *gui = frame->gui;
    const ReviewPage *page = &frame->app->review;
    Button done = {.id = "back", _("Done")};
    bool grows = gui->display.sheet_height > 0;
    Rect row = add_row(column);
    Rect place = cut_right(&row, fmaxf(72, button_width(gui, done)), GAP);
    bool asked = offers_details && button(gui, cut_right(&row, CONTROL_HEIGHT, GAP),
                                          (Button){"details", _("Details"), .icon = ICON_MORE});
    row = rect_inset(row, 2, 1);
    const char *players = gui_format(
        gui, "%s",
        sentence(_("%s vs %s"), player_name(page, STONE_BLACK), player_name(page, STONE_WHITE))
            .text);
    Sentence outcome = review_page_outcome(page);
    Vec below = {row.w, row.h - 23};
    bool players_fit = text_shows_whole(gui, (Vec){row.w, 23}, players, FONT_HEADING);
    if (grows && (!players_fit || !text_fits(gui, below, outcome.text, FONT_SMALL))) {
        if (text_fits(gui, (Vec){row.w, row.h}, players, FONT_STRONG))
            label(gui, row, players, FONT_STRONG, TONE_PLAIN, ALIGN_LEFT);
        else
            add_paragraph(gui, column, players, FONT_STRONG, TONE_PLAIN, 0);
        add_paragraph(gui, column, outcome.text, FONT_SMALL, TONE_DIM, GAP);
    } else {
        bool two_lines = !text_shows_whole(gui, below, outcome.text, FONT_SMALL);
        label(gui, cut_top(&row, two_lines ? 14 : 23, 0), players,
              two_lines || !players_fit ? FONT_CAPTION : FONT_HEADING, TONE_PLAIN, ALIGN_LEFT);
        label(gui, row, outcome.text, FONT_SMALL, TONE_DIM, ALIGN_LEFT);
    }
    action_button(frame, place, (ActionButton){done, ACT(ACTION_BACK)});
    return asked;
}

static void add_steps(Frame *frame, Rect *column, bool with_ends, float gap)
{
    Gui *gui = frame->gui;
    int step = review_page_step(&frame->app->review);
    int last = review_page_game(&frame->app->review)->count;
    const ShownLine *line = review_page_line(&frame->app->review);
    bool at_end = line ? line->stones == line->moves.length : step == last;
    ActionButton steps[] = {
        {{"first", _("First move"), .disabled = step == 0, ICON_FIRST}, ACT(ACTION_SEEK)},
        {{"previous", _("Previous move"), .disabled = step == 0, ICON_PREVIOUS},
         ACT(ACTION_STEP, -1)},
        {{"next", _("Next move"), .disabled = at_end, ICON_NEXT}, ACT(ACTION_STEP, 1)},
        {{"last", _("Last move"), .disabled = step == last, ICON_LAST},
         ACT(ACTION_SEEK, .value = last)}};
    bool abreast = gui->display.width >= NARROW_WINDOW;
    if (!abreast)
        add_action_row(frame, column, steps, G_N_ELEMENTS(steps), gap);
    Rect row = cut_top(column, CONTROL_HEIGHT, gap);
    for (int i = !with_ends; abreast && i < 3 + with_ends; i++)
        action_button(frame, cut_left(&row, CONTROL_HEIGHT, 4), steps[i]);
    Node seek = {"seek", .label = _("Move"), gui_format(gui, "%d", step),
                 .range = {step, last, 1, 0}};
    if (slider(gui, row, seek, &step))
        frame->action = ACT(ACTION_SEEK, .value = step);
    if (!line)
        gui->default_focus = seek.id;
}

static void add_details_switch(Gui *gui, Rect *row, ReviewScreen *screen)
{
    Button details = {.id = "details", _("Details")};
    Button board = {.id = details.id, _("Board")};
    float width = fmaxf(button_width(gui, details), button_width(gui, board));
    screen->shows_details ^=
        button(gui, cut_right(row, width, 4), screen->shows_details ? board : details);
}

static void add_buttons(Frame *frame, Rect *column, const ActionButton *buttons, int count)
{
    if (column->w >= SLIM) {
        add_action_row(frame, column, buttons, count, GAP);
        return;
    }
    for (int i = 0; i < count; i++)
        add_action_button(frame, column, buttons[i]);
}

static void add_ways_on(Frame *frame, Rect *column, bool with_analyse)
{
    const ReviewPage *page = &frame->app->review;
    ActionButton buttons[] = {
        {{"play-from-here", _("Play from here"), .disabled = !review_page_can_play_on(page)},
         ACT(ACTION_PLAY_FROM_HERE)},
        {{.id = "study", _("Open in Study")}, ACT(ACTION_STUDY_FROM_REVIEW)},
        {{.id = "analyse",
          page->analysing ? _("Cancel analysis") : _("Analyse"),
          page->has_analysis ? STYLE_BUTTON : STYLE_PRIMARY},
         ACT(ACTION_ANALYSE)}};
    add_buttons(frame, column, buttons, with_analyse && review_can_analyse(frame->app) ? 3 : 2);
}

static void add_exports(Frame *frame, Rect *column)
{
    ActionButton exports[] = {{{.id = "copy", _("Copy moves")}, ACT(ACTION_COPY_MOVES)},
                              {{.id = "picture", _("Save picture")}, ACT(ACTION_SAVE_PICTURE)}};
    add_action_row(frame, column, exports, 2, GAP);
}

/* Who had which colour in the end, and their clocks at the step shown. */
static void add_players(Frame *frame, Rect *column)
{
    Gui *gui = frame->gui;
    const ReviewPage *page = &frame->app->review;
    bool abreast = column->w >= SLIM;
    Rect line = {0};
    for (int i = 0; i < 2; i++) {
        Stone color = i == 0 ? STONE_BLACK : STONE_WHITE;
        int left = review_page_time_left_ms(page, color);
        const char *time = left < 0 ? "" : time_text(gui, left);
        const char *name = player_name(page, color);
        if (i == 0 || !abreast)
            line = cut_top(column, 22, 2);
        Rect row = abreast ? rect_part(line, i, 2, 2 * GAP) : line;
        gui_add(gui, (Node){i == 0 ? "player.black" : "player.white", ROLE_LABEL, name, time,
                            .rect = row});
        Rgba ink = tone_color(gui, TONE_PLAIN);
        draw_stone_icon(frame, rect_center(cut_left(&row, 18, 6)), 14, color);
        row.w -= draw_text(gui, row, time, FONT_STRONG, ink, ALIGN_RIGHT) + 4;
        draw_text(gui, row, name, FONT_BODY, ink, ALIGN_LEFT);
    }
    cut_top(column, 4, 0);
}

/* The terms, and whatever else the record says of itself. */
static void add_about(Frame *frame, Rect *column, ReviewScreen *screen)
{
    Gui *gui = frame->gui;
    const ReviewPage *page = &frame->app->review;
    const Replay *replay = page->replay;
    for (guint i = 0; i < replay->warnings->len; i++) {
        Panel warning = panel_begin(gui, *column, (Node){.role = ROLE_STATUS}, STYLE_INFO, 10);
        Rect icon = cut_left(&warning.inside, 20, GAP);
        draw_icon(gui, (Vec){icon.x + 10, icon.y + 9}, ICON_WARNING, tone_color(gui, TONE_PLAIN));
        add_paragraph(gui, &warning.inside, replay->warnings->pdata[i], FONT_SMALL, TONE_PLAIN, 0);
        panel_end(gui, &warning, 0, column, GAP);
    }
    Panel panel = panel_begin(gui, *column, (Node){.id = "terms"}, STYLE_PANEL, 10);
    if (replay->info.black[0] || replay->info.white[0] ||
        review_page_time_left_ms(page, STONE_BLACK) >= 0)
        add_players(frame, &panel.inside);
    g_autofree char *terms = terms_title(replay->game.terms);
    add_paragraph(gui, &panel.inside, terms, FONT_CAPTION, TONE_PLAIN, 2);
    add_paragraph(gui, &panel.inside, date_title(replay->info.date).text, FONT_SMALL, TONE_DIM, 2);
    add_paragraph(gui, &panel.inside, replay->info.comment, FONT_SMALL, TONE_DIM, 2);
    if (review_page_can_pick_rule(page)) {
        if (!replay->info.rule_text[0]) /* else a warning has named it */
            add_paragraph(gui, &panel.inside, _("The record does not say which rule was played."),
                          FONT_SMALL, TONE_DIM, 6);
        screen->picks_rule |= button(gui, cut_top(&panel.inside, CONTROL_HEIGHT, 2),
                                     (Button){.id = "pick-rule", _("Pick the rule…")});
    }
    panel_end(gui, &panel, 2, column, GAP);
}

static void draw_rule_picker(Frame *frame, ReviewScreen *screen)
{
    Gui *gui = frame->gui;
    Rule present = review_page_game(&frame->app->review)->terms.rule;
    Rect column = popup_begin(gui, &screen->rules, _("Which rule was played?"), 440);
    for (int rule = 0; rule < RULE_COUNT; rule++) {
        Button choice = {.id = gui_format(gui, "rule.%s", rule_id((Rule)rule)),
                         rule_title((Rule)rule)};
        Panel card = choice_begin(gui, column, choice, rule == (int)present);
        add_paragraph(gui, &card.inside, choice.label, FONT_STRONG, TONE_PLAIN, 0);
        add_paragraph(gui, &card.inside, rule_summary((Rule)rule), FONT_SMALL, TONE_DIM, 0);
        if (panel_end(gui, &card, 0, &column, 4)) {
            frame->action = ACT(ACTION_REVIEW_RULE, rule);
            screen->picks_rule = false;
        }
        if (rule == (int)present)
            gui->default_focus = choice.id;
    }
    screen->picks_rule &= !popup_end(gui, &screen->rules, column.y - 4);
}

static void add_analyst(Frame *frame, Rect *column)
{
    const App *app = frame->app;
    if (!review_can_analyse(app) || review_analyst_count(app) < 2)
        return;
    int step = add_stepper(frame->gui, column, (Field){"analyst", _("Analysis by"), ""},
                           plugin_text(review_analyst(app)->name), true, true);
    if (step != 0)
        frame->action = ACT(ACTION_ANALYST, .value = step);
    cut_top(column, GAP / 2, 0);
}

/* The coach leads, and what would repeat it waits behind a button. */
static void add_contents(Frame *frame, Rect *column, ReviewScreen *screen, const Layout *layout)
{
    bool wide = layout->kind == LAYOUT_WIDE;
    Gui *gui = frame->gui;
    const ReviewPage *page = &frame->app->review;
    bool analysed = page->has_analysis && !page->analysing;
    bool folds = review_page_moment(page) && !screen->shows_details;
    if (!wide && !analysed)
        add_ways_on(frame, column, true);
    if (page->has_analysis && wide)
        add_graph(frame, column);
    if (page->has_analysis)
        add_coach(frame, column, !lacks_room_for_card(frame, screen, layout));
    if (page->has_analysis && !wide)
        add_graph(frame, column);
    if (!wide && analysed && folds)
        add_ways_on(frame, column, screen->shows_all);
    if (folds) {
        Button more = {"all", screen->shows_all ? _("Hide the full analysis") : _("Full analysis"),
                       .style = STYLE_LINK};
        bool pressed = button(gui, cut_top(column, CONTROL_HEIGHT, 4), more);
        screen->shows_all ^= pressed;
        gui->unsettled |= pressed;
        if (!screen->shows_all)
            return;
    }
    if (page->has_analysis)
        add_findings(frame, column);
    if (!wide && analysed && !folds)
        add_ways_on(frame, column, true);
    add_analyst(frame, column);
    add_about(frame, column, screen);
    add_exports(frame, column);
}

static void draw_brief_panel(Frame *frame, ReviewScreen *screen, const Layout *layout)
{
    Gui *gui = frame->gui;
    Rect area = layout->panel;
    Rect header = layout->top.h > 0 ? layout->top : add_row(&area);
    Rect row = cut_bottom(&area, CONTROL_HEIGHT, 6);
    bool asked = add_header(frame, &header, true);
    draw_coach_in_brief(frame, area, &screen->panel, row);
    *(is_cramped(layout) ? &screen->shows_details : &screen->shows_all) |= asked;
    gui->unsettled |= asked;
}

/* A card that has just come must not be scrolled out of sight. */
static void follow_subject(const ReviewPage *page, ReviewScreen *screen)
{
    bool told = review_page_line(page) || review_page_shows_moment(page);
    int subject = told ? 2 * review_page_step(page) + (review_page_line(page) != NULL) : 0;
    if (subject && subject != screen->subject)
        screen->panel.offset = 0;
    screen->subject = subject;
}

static void draw_panel(Frame *frame, ReviewScreen *screen, Layout *layout)
{
    Gui *gui = frame->gui;
    const ReviewPage *page = &frame->app->review;
    Rect area = layout->panel;
    bool wide = layout->kind == LAYOUT_WIDE;
    Rect top = layout->top;
    add_header(frame, top.h > 0 ? &top : &area, false);
    Rect foot = wide ? cut_bottom(&area, 2 * CONTROL_HEIGHT + GAP, GAP) : layout->foot;
    bool cramped = is_cramped(layout);
    bool covers = screen->shows_details;
    if (covers) {
        area.h += area.y - layout->note.y;
        area.y = layout->note.y;
    }
    if (cramped)
        foot = cut_bottom(&area, CONTROL_HEIGHT, 6);
    if (foot.h == 0)
        add_steps(frame, &area, true, 6);
    Scroll *scroll = covers ? &screen->details : &screen->panel;

    /* With room for both, the moves stay in sight under the analysis. */
    bool pinned = wide && area.h > 3 * LIST_BESIDE_ANALYSIS;
    Rect upper = area;
    if (pinned)
        cut_bottom(&upper, LIST_BESIDE_ANALYSIS, 1.5F * GAP);
    Rect column = scroll_begin(gui, "panel", scroll, upper);
    add_contents(frame, &column, screen, layout);
    Moves moves = {review_page_game(page), review_page_step(page), page};
    float room = rect_bottom(area) - column.y - gui_snap(gui, scroll->offset);
    if (pinned) {
        scroll_end(gui, column.y - GAP);
        draw_move_list(frame, cut_bottom(&area, fmaxf(room, LIST_BESIDE_ANALYSIS), 0),
                       &screen->moves, moves);
    } else {
        /* Where there is little room, a list that scrolled by itself would trap a finger. */
        float whole = move_list_height(gui, column.w, moves);
        float height = fmaxf(room, room >= LIST_BESIDE_ANALYSIS ? 0 : whole);
        draw_move_list(frame, cut_top(&column, height, 0), &screen->moves, moves);
        scroll_end(gui, column.y);
    }

    if (cramped) {
        /* Each answer comes into sight: the analysis in the panel, and a move on the board. */
        ActionKind asked = frame->action.kind;
        if (asked == ACTION_ANALYSE && !page->analysing) {
            screen->shows_details = true;
            screen->details.offset = 0;
        } else if (asked == ACTION_SHOW_BETTER || asked == ACTION_SHOW_PROOF ||
                   asked == ACTION_MOMENT ||
                   (asked == ACTION_SEEK && gui->gesture.kind != GESTURE_SLIDE)) {
            screen->shows_details = false;
        }
        add_details_switch(gui, &foot, screen);
        gui->unsettled |= covers != screen->shows_details;
    }
    if (foot.h > 0)
        add_steps(frame, &foot, !cramped, GAP);
    if (wide)
        add_ways_on(frame, &foot, !review_page_moment(page) || screen->shows_all);
}

static void draw_line_marks(const BoardView *view, const ReviewPage *page, const Game *shown)
{
    const ShownLine *line = &page->line;
    for (int i = line->start; i < shown->count - 1; i++) { /* the last has its marker */
        if (!point_is_pass(shown->moves[i]))
            draw_stone_number(view, shown->moves[i], game_color_of_move(shown, i),
                              i - line->start + 1);
    }
    Point played = line->instead ? review_page_game(page)->moves[line->start] : POINT_PASS;
    if (board_is_free(&shown->board, played))
        draw_point_cross(view, played);
}

static void draw_line_status(Frame *frame, Rect rect)
{
    Gui *gui = frame->gui;
    const ShownLine *line = &frame->app->review.line;
    const Game *game = review_page_game(&frame->app->review);
    int size = game->board.size;
    Stone mover = game_color_of_move(game, line->start);
    if (line->instead)
        draw_status(frame, rect, mover,
                    gui_format(gui, _("Better: %s"), point_name(line->moves.moves[0], size).text),
                    gui_format(gui, _("Move %d was %s"), line->start + 1,
                               point_name(game->moves[line->start], size).text));
    else
        draw_status(frame, rect, mover,
                    mover == STONE_BLACK ? _("How Black wins") : _("How White wins"),
                    gui_format(gui, _("After move %d"), line->start));
}

static const char *thinking_text(Gui *gui, int ms)
{
    if (ms >= 59500)
        return time_text(gui, ms);
    /* Translators: the seconds that a move took. */
    return gui_numbers(gui, _("%.*f s"), ms < 9950, ms / 1000.0);
}

static void draw_step_status(Frame *frame, Rect rect, const Game *shown)
{
    Gui *gui = frame->gui;
    if (review_page_line(&frame->app->review)) {
        draw_line_status(frame, rect);
        return;
    }
    if (shown->count == 0) {
        draw_status(frame, rect, STONE_NONE, _("Before the first move"), "");
        return;
    }
    Stone color = game_color_of_move(shown, shown->count - 1);
    bool black = color == STONE_BLACK;
    Point point = shown->moves[shown->count - 1];
    const char *detail = black ? _("Black passes") : _("White passes");
    if (!point_is_pass(point))
        detail = gui_format(gui, black ? _("Black at %s") : _("White at %s"),
                            point_name(point, shown->board.size).text);
    int spent = review_page_thinking_ms(&frame->app->review);
    if (spent >= 100)
        detail = gui_format(gui, "%s · %s", detail, thinking_text(gui, spent));
    int last = review_page_game(&frame->app->review)->count;
    draw_status_with_remark(frame, rect, color,
                            gui_format(gui, _("Move %d of %d"), shown->count, last), detail,
                            mistake_name(&frame->app->review, shown->count));
}

static void draw_position(Frame *frame, const Layout *layout, const Game *shown, bool brief)
{
    Gui *gui = frame->gui;
    const ReviewPage *page = &frame->app->review;
    bool at_moment = review_page_shows_moment(page);
    Note note = story_note(shown, at_moment ? 0 : shown->count); /* the rings are the coach's */
    BoardView view = draw_board(frame, layout->board, shown->board.size);
    gui_add(gui, (Node){"review.board", ROLE_CANVAS, _("Board"), .state = STATE_SKIPS_TAB,
                        view.geometry.rect});
    draw_scene(&view,
               &(Scene){shown, !at_moment && !review_page_line(page), &note, LONG_AGO, LONG_AGO});
    draw_rule_marks(&view, shown);
    if (frame->app->settings.mark_forbidden)
        draw_forbidden_points(&view, shown);
    if (review_page_line(page))
        draw_line_marks(&view, page, shown);
    if (at_moment)
        draw_moment_marks(&view, &shown->board, review_page_moment(page));
    draw_step_status(frame, layout->status, shown);
    if (brief) {
        draw_coach_strip(frame, layout->note);
        return;
    }
    draw_note(frame, layout->note, &note, shown->board.size);
    Rect words = rect_inset(layout->note, GAP, 0);
    const char *rule = rule_summary(shown->terms.rule);
    if (text_width(gui, rule, FONT_SMALL) > words.w)
        rule = rule_in_brief(shown->terms.rule);
    if (note.shape == SHAPE_NONE)
        label(gui, words, rule, FONT_SMALL, TONE_DIM, ALIGN_LEFT);
}

static void follow_action(const Frame *frame, ReviewScreen *screen)
{
    ActionKind kind = frame->action.kind;
    if (kind == ACTION_SEEK || (kind == ACTION_STEP && !review_page_line(&frame->app->review)))
        screen->browsing = true;
    else if (kind == ACTION_MOMENT || kind == ACTION_COACH_SIDE || kind == ACTION_ANALYSE)
        screen->browsing = false;
}

void draw_review_screen(Frame *frame, ReviewScreen *screen)
{
    Layout layout = layout_board_screen(frame->gui->display, 1);
    Game shown = review_page_shown(&frame->app->review);
    screen->shows_details &= is_cramped(&layout);
    follow_subject(&frame->app->review, screen);
    bool brief = is_brief(frame, screen, &layout);
    if (screen->shows_details)
        draw_step_status(frame, layout.status, &shown);
    else
        draw_position(frame, &layout, &shown, brief);
    if (brief)
        draw_brief_panel(frame, screen, &layout);
    else
        draw_panel(frame, screen, &layout);
    if (screen->picks_rule)
        draw_rule_picker(frame, screen);
    follow_action(frame, screen);
}

bool review_screen_input(Frame *frame, ReviewScreen *screen, const Input *input)
{
    if (input->kind == INPUT_WHEEL)
        frame->action = ACT(ACTION_STEP, (int)-lroundf(input->notches));
    if (input->kind != INPUT_KEY)
        return true;
    if (screen->picks_rule) {
        screen->picks_rule = input->key != KEY_ESCAPE;
        return !screen->picks_rule;
    }
    if (screen->shows_details && input->key == KEY_ESCAPE) {
        screen->shows_details = false;
        return true;
    }
    int last = review_page_game(&frame->app->review)->count;
    if (input->key == KEY_LEFT || input->key == KEY_RIGHT)
        frame->action = ACT(ACTION_STEP, input->key == KEY_LEFT ? -1 : 1);
    else if (input->key == KEY_HOME || input->key == KEY_END)
        frame->action = ACT(ACTION_SEEK, .value = input->key == KEY_END ? last : 0);
    follow_action(frame, screen);
    return frame->action.kind != ACTION_NONE;
}

#include "game/screens/screens.h"

#include "engine/rules/notation.h"
#include "game/model/play.h"
#include "game/model/play_words.h"
#include "game/screens/board_view.h"
#include "game/screens/layout.h"
#include "game/screens/mode_controls.h"
#include "game/screens/result_card.h"
#include "game/screens/status_bar.h"
#include "game/screens/widgets.h"

#define COMPACT_GAP 6.0F
#define ROOMY_PANEL 320.0F

enum { NOTE_OPEN_MS = 4000 };

static Sentence round_line(const App *app)
{
    PlayWords words;
    play_words(app, &words);
    return words.caption;
}

static void draw_seat(Frame *frame, Rect rect, Seat seat, float height)
{
    const App *app = frame->app;
    const char *name = session_name(app_session(app), seat);
    Rect row = {rect.x, rect.y, rect.w, height};
    float width = fminf(text_width(frame, name, FONT_BODY) + 21, row.w);
    row = rect_inset(row, (row.w - width) / 2, 0);
    draw_stone_icon(frame, rect_center(cut_left(&row, 14, 6)), 14,
                    game_color_of(app_game(app), seat));
    draw_label(frame, row, name, FONT_BODY, frame_ink(frame, INK_TEXT), ALIGN_LEFT);
}

static void add_scoreboard(Frame *frame, Rect *column)
{
    const App *app = frame->app;
    bool scored = app_session(app)->kind->policy.scored;
    Rect panel = cut_top(column, scored ? 132 : 80, GAP);
    draw_panel(frame, panel);
    Rect inside = rect_inset(panel, 14, 14);
    draw_label(frame, cut_bottom(&inside, 20, 2), round_line(app).text, FONT_SMALL,
               frame_ink(frame, INK_TEXT_DIM), ALIGN_CENTER);
    Rect names = cut_top(&inside, 24, 0);
    Font figures = {40, WEIGHT_BOLD};
    for (int seat = SEAT_ONE; seat <= SEAT_TWO; seat++) {
        draw_seat(frame, rect_part(names, seat, 2, 24), (Seat)seat, names.h);
        if (scored)
            draw_label(frame, rect_part(inside, seat, 2, 24),
                       say(S_NUMBER, match_score(&app_session(app)->match).wins[seat]).text,
                       figures, frame_ink(frame, INK_TEXT), ALIGN_CENTER);
    }
    if (scored)
        draw_label(frame, inside, ":", (Font){28, WEIGHT_REGULAR}, frame_ink(frame, INK_TEXT_DIM),
                   ALIGN_CENTER);
}

static void add_compact_score(Frame *frame, Rect *column)
{
    const App *app = frame->app;
    Rect panel = cut_top(column, 42, COMPACT_GAP);
    draw_panel(frame, panel);
    Rect inside = rect_inset(panel, 6, 4);
    Rect names = cut_top(&inside, 19, 0);
    Score score = match_score(&app_session(app)->match);
    for (int seat = SEAT_ONE; seat <= SEAT_TWO; seat++)
        draw_seat(frame, rect_part(names, seat, 2, 72), (Seat)seat, names.h);
    if (app_session(app)->kind->policy.scored)
        draw_label(frame, names, say(S_SCORE, score.wins[SEAT_ONE], score.wins[SEAT_TWO]).text,
                   (Font){15, WEIGHT_BOLD}, frame_ink(frame, INK_TEXT), ALIGN_CENTER);
    draw_label(frame, inside, round_line(app).text, (Font){11, WEIGHT_REGULAR},
               frame_ink(frame, INK_TEXT_DIM), ALIGN_CENTER);
}

/* Place, Retry or Pause, if there is call for one. */
static bool special_button(const Frame *frame, Button *special, Sentence *label)
{
    const App *app = frame->app;
    const View *view = frame->view;
    *special = (Button){.label = label->text, .style = STYLE_PRIMARY};
    if (app->play.ai == AI_FAILED) {
        *label = say(S_RETRY);
        special->action = ACT(ACTION_RETRY);
    } else if (app_session(app)->kind->policy.pauses) {
        *label = say(app_session(app)->paused ? S_RESUME : S_PAUSE);
        special->action = ACT(ACTION_PAUSE);
        special->disabled = session_is_over(app_session(app));
    } else {
        int size = app_game(app)->board.size;
        *label = view->has_pending ? say(S_PLACE_AT, point_name(view->pending, size).text)
                                   : say(S_PLACE);
        special->action = ACT(ACTION_PLACE);
        special->disabled = !view->has_pending;
        return view->offers_place;
    }
    return true;
}

static void add_round_buttons(Frame *frame, Rect *column, bool compact)
{
    const App *app = frame->app;
    Sentence label;
    PlayWords words;
    play_words(app, &words);
    Button buttons[] = {{0},
                        {.label = words.undo_label,
                         ACT(ACTION_TAKE_BACK),
                         .disabled = !session_can_take_back(app_session(app))},
                        {.label = tr(S_RESTART),
                         ACT(ACTION_RESTART),
                         .disabled = !session_can_restart(app_session(app))}};
    bool special = special_button(frame, &buttons[0], &label);
    if (app_session(app)->kind->policy.pauses) {
        button(frame, cut_top(column, CONTROL_HEIGHT, compact ? COMPACT_GAP : GAP), buttons[0]);
    } else if (compact) {
        Rect row = cut_top(column, CONTROL_HEIGHT, COMPACT_GAP);
        for (int i = 0; i < 2 + special; i++)
            button(frame, rect_part(row, i, 2 + special, GAP), buttons[i + !special]);
    } else {
        button_row(frame, add_row(column), buttons + 1, 2);
        if (special)
            button(frame, add_row(column), buttons[0]);
    }
}

static void add_rules(Frame *frame, Rect *column)
{
    Rect text = rect_inset(*column, 4, 0);
    add_heading(frame, &text, tr(S_RULE_HEADING));
    add_paragraph(frame, &text, tr(S_RULE_TEXT), FONT_BODY, INK_TEXT);
    cut_top(column, text.y - column->y, GAP);
}

static void add_navigation(Frame *frame, Rect *column, float bottom, bool offers_watching)
{
    Button pages[] = {{.label = tr(S_GAMES), ACT(ACTION_SCREEN, .index = SCREEN_GAMES)},
                      {.label = tr(S_HOW_TO_PLAY), ACT(ACTION_SCREEN, .index = SCREEN_HELP)},
                      {.label = tr(S_SETTINGS), ACT(ACTION_SCREEN, .index = SCREEN_SETTINGS)}};
    float top = bottom - CONTROL_HEIGHT;
    if (offers_watching && column->y <= top - CONTROL_HEIGHT - GAP) {
        column->y = top - CONTROL_HEIGHT - GAP;
        button(frame, add_row(column),
               (Button){.label = tr(S_WATCH_TWO), ACT(ACTION_SCREEN, .index = SCREEN_WATCH)});
    }
    column->y = fmaxf(column->y, top);
    button_row(frame, add_row(column), pages, 3);
}

static bool is_roomy(const Layout *layout)
{
    return layout->kind == LAYOUT_WIDE ||
           (layout->kind == LAYOUT_TALL && layout->side.h > ROOMY_PANEL);
}

static void draw_panel_column(Frame *frame, const Layout *layout, bool holds_card)
{
    const App *app = frame->app;
    bool wide = layout->kind == LAYOUT_WIDE;
    bool low = layout->kind == LAYOUT_LOW;
    float bottom = rect_bottom(layout->side);
    Rect column = scroll_begin(frame, SCROLL_SIDE, layout->side);
    if (wide || (low && !holds_card))
        add_mode_controls(frame, &column, low);
    if (holds_card) {
        add_result_card(frame, &column);
        if (wide)
            add_scoreboard(frame, &column);
    } else if (is_roomy(layout)) {
        add_scoreboard(frame, &column);
        add_round_buttons(frame, &column, !wide);
    } else {
        add_round_buttons(frame, &column, true);
        add_compact_score(frame, &column);
    }
    if (is_roomy(layout))
        add_rules(frame, &column);
    if (!holds_card || wide || column.y + CONTROL_HEIGHT <= bottom)
        add_navigation(frame, &column, bottom,
                       !app->side_session.kind && session_has_you(app_session(app)));
    scroll_end(frame, column);
}

static void draw_note_area(Frame *frame, const Layout *layout, const Note *note, bool open)
{
    Rect rect = layout->note;
    const App *app = frame->app;
    PlayWords words;
    play_words(app, &words);
    if (words.banner.title)
        draw_strip(frame, rect, words.banner.title, words.banner.text.text);
    else if (open)
        draw_note(frame, rect, note, app_game(app)->board.size);
    else if (note->shape != SHAPE_NONE)
        draw_note_badge(frame, rect, note);
    else if (!is_roomy(layout)) /* the panel has no room for the rules */
        draw_label(frame, rect, tr(S_RULE_LINE), FONT_SMALL, frame_ink(frame, INK_TEXT_DIM),
                   ALIGN_CENTER);
}

void draw_play_screen(Frame *frame)
{
    const App *app = frame->app;
    const Game *round = app_game(app);
    Layout layout = layout_board_screen(frame->display, mode_control_rows(app), 0);
    Note note = story_note(round, round->count);
    bool note_open = note.shape != SHAPE_NONE && app->now < app->play.note_at + NOTE_OPEN_MS;
    if (note_open)
        frame_redraw_at(frame, app->play.note_at + NOTE_OPEN_MS);

    if (layout.kind == LAYOUT_TALL)
        add_mode_controls(frame, &layout.top, true);
    draw_table_status(frame, layout.status);
    draw_note_area(frame, &layout, &note, note_open);
    draw_board(
        frame, layout.board,
        &(Scene){round, false, note_open ? &note : NULL, app->play.stone_at, app->play.ended_at});
    if (!session_is_over(app_session(app)))
        frame_add_control(frame, CONTROL_BOARD, frame->board.rect, BOARD_CONTROL);
    frame->first_focus = session_is_over(app_session(app)) ? ACT(ACTION_PLAY_AGAIN) : BOARD_CONTROL;
    draw_aim(frame);

    CardPlace card = result_card_place(frame);
    if (card == CARD_OVER_BOARD)
        draw_result_card(frame, frame->card);
    draw_panel_column(frame, &layout, card == CARD_IN_PANEL);
}

#include "game/screens/play_screen.h"

#include "engine/rules/notation.h"
#include "engine/words/terms.h"
#include "game/model/play.h"
#include "game/screens/ladder_controls.h"
#include "game/screens/layout.h"
#include "game/screens/mode_controls.h"
#include "game/screens/rule_card.h"
#include "game/screens/rule_marks.h"
#include "game/screens/rule_primer.h"
#include "game/screens/scoreboard.h"
#include "game/screens/status_bar.h"
#include "game/screens/thoughts_panel.h"

/* A panel this high has room for everything at its full size. */
#define ROOMY_PANEL 440.0F
#define SLIM_PANEL 240.0F
#define COMPACT_GAP 6.0F

enum { NOTE_OPEN_MS = 4000 };

/* What the parts of one frame share. */
typedef struct {
    Frame *frame;
    PlayScreen *screen;
    Layout layout;
    PlayWords words;
    bool compact;
    bool card_due;
} Play;

static bool card_is_raised(const Play *play)
{
    return play->card_due && !play->screen->card.lowered;
}

/* A session that borrows the board has terms of its own, which the rules page does not set. */
static const char *change_id(const App *app)
{
    return app_session(app) == &app->match_session ? "change" : NULL;
}

static const char *first_hint(const Look *look)
{
    return look->choices[CHOICE_PLACEMENT] == PLACEMENT_SQUARES
               ? _("Make your mark in any square.")
               : _("Place a stone where two lines cross.");
}

static const char *last_move_line(Frame *frame)
{
    const App *app = frame->app;
    const Game *game = app_game(app);
    Step step = game_step(game);
    if (aim_awaits_choice(app))
        return _("Choose with the buttons in the panel.");
    if (play_accepts_point(app) && step.kind == STEP_PICK)
        return _("Press the offered stone that is to stay.");
    if (play_accepts_point(app) && step.area.side > 0)
        return _("This stone may not go on the shaded part of the board.");
    if (game->count == 0)
        return play_accepts_point(app) ? first_hint(&app->look) : "";
    Point point = game->moves[game->count - 1];
    if (point_is_pass(point))
        return "";
    bool black = game_color_of_move(game, game->count - 1) == STONE_BLACK;
    return gui_format(frame->gui, black ? _("Last move: Black at %s") : _("Last move: White at %s"),
                      point_name(point, game->board.size).text);
}

/* Where the panel has no room for the rule card. */
static void draw_rule_line(Frame *frame, Rect line)
{
    Gui *gui = frame->gui;
    if (change_id(frame->app)) {
        const char *name = _("Change…");
        Rect rect = cut_right(&line, text_width(gui, name, FONT_CAPTION) + 16, 0);
        const Node *node = add_line_button(gui, rect, "change", name);
        draw_face(gui, rect, STYLE_LINK, node->state);
        draw_text(gui, rect, name, FONT_CAPTION, gui->styles.accent, ALIGN_CENTER);
        if (gui_take_fired(gui, node))
            frame->action = ACT(ACTION_SCREEN, SCREEN_RULES);
    }
    draw_rule_words(gui, rect_inset(line, 4, 0), app_game(frame->app)->terms.rule,
                    (Font){12, WEIGHT_REGULAR});
}

static void draw_note_line(Play *play, const Note *note, bool open)
{
    Frame *frame = play->frame;
    const Banner *banner = &play->words.banner;
    Rect line = play->layout.note;
    if (banner->title) {
        bool informs = banner->kind == NOTICE_INFORMATION;
        draw_strip(frame, line,
                   (Strip){informs ? STYLE_INFO : STYLE_ERROR, informs ? ICON_INFO : ICON_WARNING,
                           banner->title, banner->text.text});
        return;
    }
    if (open) {
        draw_note(frame, line, note, app_game(frame->app)->board.size);
        return;
    }
    if (note->shape != SHAPE_NONE)
        add_note_badge(frame, &line, note);
    if (play->compact && frame->gui->display.width >= NARROW_WINDOW)
        draw_rule_line(frame, line);
    else
        label(frame->gui, rect_inset(line, GAP, 0), last_move_line(frame), FONT_SMALL, TONE_DIM,
              ALIGN_LEFT);
}

static void draw_pause_cover(Frame *frame, Rect board)
{
    Gui *gui = frame->gui;
    draw_box(gui, board, gui->styles.radius, rgba_fade(gui->styles.scrim, 0.6F));
    const char *words = _("The clocks are stopped");
    float width = fminf(230, board.w - GAP);
    float height = text_height(gui, (Vec){width - 28, 32}, words, FONT_HEADING);
    Rect card = rect_around(rect_center(board), width, height + 80);
    draw_shadow(gui, card);
    draw_surface(gui, card, STYLE_POPUP);
    card = rect_inset(card, 14, 14);
    label(gui, cut_top(&card, height, GAP), words, FONT_HEADING, TONE_PLAIN, ALIGN_CENTER);
    action_button(frame, card,
                  (ActionButton){{.id = "resume", _("Resume"), STYLE_PRIMARY}, ACT(ACTION_PAUSE)});
    gui->default_focus = "resume";
}

static void draw_table(Play *play, const Note *ringed)
{
    Frame *frame = play->frame;
    Gui *gui = frame->gui;
    const App *app = frame->app;
    const Session *session = app_session(app);
    const Game *game = app_game(app);
    Aim *aim = &play->screen->aim;
    BoardView view = draw_board(frame, play->layout.board, game->board.size);
    draw_allowed_area(&view, game);
    if (aim->has_pending)
        draw_lines_through(&view, aim->pending, 2, rgba_fade(app->look.inks[INK_CURSOR], 0.55F));
    draw_scene(&view, &(Scene){game, game_step(game).in_opening, ringed, app->play.stone_at,
                               app->play.ended_at});
    draw_rule_marks(&view, game);
    draw_expected_line(frame, &view);
    if (app->settings.mark_forbidden)
        draw_forbidden_points(&view, game);
    if (app->play.refusal.verdict == MOVE_FORBIDDEN)
        draw_foul(&view, &game->board, app->play.refusal.point);

    Rect rect = view.geometry.rect;
    if (session->paused && !session->kind->policy.pauses) {
        draw_pause_cover(frame, rect);
    } else if (play->words.asks) {
        gui->default_focus = "choice.0";
    } else if (!session_is_over(session)) {
        draw_aim(frame, aim, &view);
        gui->default_focus = BOARD_ID;
    } else if (play->compact && card_is_raised(play)) {
        Node tap = {"board.lower", ROLE_BUTTON, _("Close"),
                    .state = STATE_SKIPS_TAB | STATE_POINTER_ONLY, rect};
        play->screen->card.lowered = gui_take_fired(gui, gui_add(gui, tap));
    }
}

/* With no frame to draw in, it only takes the room. */
static void add_navigation(Gui *gui, Frame *frame, Rect *column)
{
    ActionButton pages[] = {
        {{.id = "learn", _("Learn")}, ACT(ACTION_SCREEN, SCREEN_LEARN)},
        {{.id = "study", _("Study")}, ACT(ACTION_STUDY)},
        {{.id = "games", _("Games")}, ACT(ACTION_SCREEN, SCREEN_GAMES)},
        {{.id = "settings", _("Settings")}, ACT(ACTION_SCREEN, SCREEN_SETTINGS)}};
    if (frame)
        add_action_row(frame, column, pages, G_N_ELEMENTS(pages), 0);
    else
        cut_top(column, action_rows_height(gui, column->w, pages, G_N_ELEMENTS(pages)), 0);
}

static float navigation_height(Gui *gui, float width)
{
    Rect column = {.w = width};
    add_navigation(gui, NULL, &column);
    return column.y;
}

static void draw_rules(Frame *frame, Rect rules)
{
    if (draw_rule_card(frame->gui, rules, app_game(frame->app)->terms, change_id(frame->app)))
        frame->action = ACT(ACTION_SCREEN, SCREEN_RULES);
}

static void add_rules(Frame *frame, Rect *column)
{
    float height = rule_card_height(frame->gui, column->w, app_game(frame->app)->terms);
    draw_rules(frame, cut_top(column, height, COMPACT_GAP));
}

/* Under the board there is no room for another row, so the ladder's arrows join the levels. */
static bool arrows_flank_levels(const Play *play)
{
    float width = play->layout.top.w;
    return play->compact && play->layout.kind == LAYOUT_TALL && chosen_step(play->frame->app) &&
           width < DOUBLE_TOP_WIDTH;
}

static void add_modes(Play *play, Rect *column, float gap)
{
    add_mode_controls(play->frame, column, &play->words, arrows_flank_levels(play), gap);
}

static void add_round(Play *play, Rect *column, float gap)
{
    PlayScreen *screen = play->screen;
    if (play->card_due)
        add_result_card(play->frame, column, &screen->card, &play->words, play->compact);
    else
        add_round_buttons(play->frame, column, &play->words, &screen->aim, &screen->menu, gap);
}

static void add_moves(Play *play, Rect *column, float bottom, float gap)
{
    const Game *game = app_game(play->frame->app);
    if (bottom - column->y < MOVE_LIST_MIN)
        return;
    Rect rect = cut_top(column, bottom - column->y, gap);
    if (game->count > 0 || !draw_rule_primer(play->frame, rect, game->terms.rule))
        draw_move_list(play->frame, rect, &play->screen->moves, (Moves){game, game->count, NULL});
}

static void draw_roomy_panel(Play *play)
{
    Frame *frame = play->frame;
    Gui *gui = frame->gui;
    Rect area = play->layout.panel;
    Rect rules = play->layout.foot;
    Rect navigation = cut_right(&rules, fminf(360, rules.w * 0.48F), GAP);
    if (play->layout.kind != LAYOUT_SQUARE) {
        navigation = cut_bottom(&area, navigation_height(gui, area.w), GAP);
        rules = cut_bottom(&area, rule_card_height(gui, area.w, app_game(frame->app)->terms), GAP);
    }
    bool cramped = area.h < ROOMY_PANEL + 40;
    Rect column = scroll_begin(gui, "panel", &play->screen->panel, area);
    if (play->layout.kind == LAYOUT_WIDE) {
        add_modes(play, &column, GAP);
        if (!cramped)
            add_level_details(frame, &column);
    }
    if (!cramped)
        add_step_chooser(frame, &column, GAP);
    add_scoreboard(frame, &column, play->words.caption.text, cramped, GAP);
    bool slim = column.w < SLIM_PANEL;
    bool card_first = slim && step_card_choices(&play->words) > 0; /* it may need the room */
    if (card_first)
        add_step_card(frame, &column, &play->words, cramped);
    add_round(play, &column, slim ? COMPACT_GAP : GAP);
    if (!card_first)
        add_step_card(frame, &column, &play->words, cramped);
    add_thoughts(frame, &column, cramped, GAP);
    if (cramped)
        add_step_chooser(frame, &column, GAP);
    add_moves(play, &column, rect_bottom(area), GAP);
    scroll_end(gui, column.y - GAP);
    draw_rules(frame, rules);
    add_navigation(gui, frame, &navigation);
}

/* What matters most comes first, and the rest is scrolled to. */
static void draw_compact_panel(Play *play)
{
    Frame *frame = play->frame;
    Rect area = play->layout.panel;
    bool opens = play->words.instruction.text[0];
    bool chooses = step_card_choices(&play->words) > 0;
    bool modes = play->layout.kind == LAYOUT_LOW;
    Rect column = scroll_begin(frame->gui, "panel", &play->screen->panel, area);
    if (modes && !opens && !chooses && !card_is_raised(play)) {
        add_modes(play, &column, 4);
        modes = false;
    }
    if (!chooses)
        add_round(play, &column, COMPACT_GAP);
    add_step_card(frame, &column, &play->words, true);
    if (card_is_raised(play) && column.y + 42 > rect_bottom(area)) {
        scroll_end(frame->gui, column.y - GAP);
        return;
    }
    if (chooses)
        add_round(play, &column, COMPACT_GAP);
    add_thoughts(frame, &column, true, COMPACT_GAP);
    add_scoreboard(frame, &column, play->words.caption.text, true, COMPACT_GAP);
    if (modes)
        add_modes(play, &column, 4);
    float foot =
        rect_bottom(area) - navigation_height(frame->gui, area.w) - play->screen->panel.offset;
    bool steps = !arrows_flank_levels(play);
    if (steps && column.y + CONTROL_HEIGHT + COMPACT_GAP <= foot) {
        add_step_chooser(frame, &column, COMPACT_GAP);
        steps = false;
    }
    if (frame->gui->display.width < NARROW_WINDOW) /* the line over the board had no room */
        add_rules(frame, &column);
    add_moves(play, &column, foot - COMPACT_GAP, COMPACT_GAP);
    column.y = fmaxf(column.y, foot);
    add_navigation(frame->gui, frame, &column);
    cut_top(&column, COMPACT_GAP, 0);
    if (steps)
        add_step_chooser(frame, &column, COMPACT_GAP);
    scroll_end(frame->gui, column.y - COMPACT_GAP);
}

/* A card or a step that has just come must not be scrolled out of sight. */
static void follow_subject(Play *play)
{
    const Game *game = app_game(play->frame->app);
    int subject = card_is_raised(play) ? -1 : game->stage;
    if (subject != play->screen->panel_subject)
        play->screen->panel.offset = 0;
    play->screen->panel_subject = subject;
}

void draw_play_screen(Frame *frame, PlayScreen *screen)
{
    Gui *gui = frame->gui;
    const App *app = frame->app;
    const Game *game = app_game(app);
    aim_follow(&screen->aim, app);
    Play play = {frame, screen, .layout = layout_board_screen(gui->display, mode_control_rows(app)),
                 .card_due = result_card_is_due(frame, &screen->card)};
    Layout *layout = &play.layout;
    play.compact = layout->kind == LAYOUT_LOW ||
                   (layout->kind == LAYOUT_TALL && layout->panel.h < ROOMY_PANEL);
    play_words(app, &play.words);
    follow_subject(&play);

    Note note = story_note(game, game->count);
    bool note_open = note.shape != SHAPE_NONE && app->now < app->play.note_at + NOTE_OPEN_MS;
    if (note_open)
        gui_redraw_at(gui, app->play.note_at + NOTE_OPEN_MS);
    if (layout->top.h > 0)
        add_modes(&play, &layout->top, 4);
    /* In a compact panel, a step's card pushes the clocks out of sight. */
    add_status_clock(frame, &layout->status, play.compact && play.words.instruction.text[0]);
    draw_status(frame, layout->status, play.words.color, play.words.title.text,
                play.words.detail.text);
    draw_note_line(&play, &note, note_open);
    draw_table(&play, note_open ? &note : NULL);
    if (play.compact)
        draw_compact_panel(&play);
    else
        draw_roomy_panel(&play);
    screen->menu.open &= !play.card_due && app->dialog.kind == DIALOG_NONE;
    if (screen->menu.open)
        draw_round_menu(frame, &screen->menu, &play.words);
}

bool play_screen_input(Frame *frame, PlayScreen *screen, const Input *input)
{
    const App *app = frame->app;
    const Tree *tree = &frame->gui->tree;
    if (input->kind != INPUT_KEY) {
        aim_pointer(frame, &screen->aim, input);
        return true;
    }
    bool enter = input->key == KEY_ENTER || input->key == KEY_SPACE;
    if (enter && app_session(app)->kind->policy.pauses && gui_has_focus(frame->gui, BOARD_ID)) {
        frame->action = ACT(input->repeat ? ACTION_NONE : ACTION_PAUSE);
        return true;
    }
    if (input->key == KEY_RIGHT && tree_find(tree, "next-move") &&
        gui_has_focus(frame->gui, BOARD_ID)) {
        frame->action = ACT(ACTION_WATCH_STEP);
        return true;
    }
    bool has_board = tree_find(tree, BOARD_ID);
    bool moves_on = enter || input->key <= KEY_DOWN || (input->key == KEY_TAB && !input->shift);
    if (has_board && moves_on && aim_awaits_choice(app) && tree_find(tree, "choice.0")) {
        /* The board has no use for these keys now, so they lead to the step's buttons. */
        screen->aim.typed[0] = '\0';
        if (!gui_has_focus(frame->gui, BOARD_ID))
            return false;
        gui_focus(frame->gui, "choice.0");
        return true;
    }
    if (has_board ? aim_key(frame, &screen->aim, input)
                  : aim_key_without_board(&screen->aim, input))
        return true;
    if (input->key != KEY_ESCAPE)
        return false;
    if (screen->menu.open)
        screen->menu.open = false;
    else if (tree_find(tree, "result") && app->notices.count == 0)
        screen->card.lowered = true;
    else
        return false;
    return true;
}

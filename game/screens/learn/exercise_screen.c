#include "game/screens/learn/exercise_screen.h"

#include "engine/rules/notation.h"
#include "engine/words/terms.h"
#include "game/model/learn/exercise.h"
#include "game/model/play_words.h"
#include "game/screens/board_facts.h"
#include "game/screens/layout.h"
#include "game/screens/rule_marks.h"
#include "game/screens/status_bar.h"

#define ROOMY_PANEL 300.0F
#define SLIM_PANEL 240.0F
#define FONT_LESSON ((Font){16, WEIGHT_REGULAR})

enum { BUTTONS_MAX = STEP_CHOICES_MAX + 4 };

static void draw_header(Frame *frame, Rect row)
{
    Gui *gui = frame->gui;
    const ExerciseCard *card = &frame->app->exercise.card;
    Button done = {.id = "back", _("Done")};
    Rect place = row.h > CONTROL_HEIGHT ? cut_bottom(&row, CONTROL_HEIGHT, 4)
                                        : cut_right(&row, fmaxf(72, button_width(gui, done)), GAP);
    row = rect_inset(row, 2, 1);
    Rect title = cut_top(&row, roundf(row.h * 0.55F), 0);
    gui_add(gui, (Node){"title", ROLE_HEADING, card->title.text, .state = STATE_ANNOUNCED, title});
    draw_text(gui, title, card->title.text, FONT_HEADING, tone_color(gui, TONE_PLAIN), ALIGN_LEFT);
    label(gui, row, card->subtitle.text, FONT_SMALL, TONE_DIM, ALIGN_LEFT);
    action_button(frame, place, (ActionButton){done, ACT(ACTION_BACK)});
}

static void draw_turn(Frame *frame, Rect rect)
{
    const Exercise *exercise = &frame->app->exercise;
    const Game *game = &exercise->game;
    const char *rule = rule_title(game->terms.rule);
    Stone winner = result_winner(game->result);
    if (winner != STONE_NONE)
        draw_status(frame, rect, winner, winner == STONE_BLACK ? _("Black wins") : _("White wins"),
                    rule);
    else if (game->result == RESULT_DRAW)
        draw_status(frame, rect, STONE_NONE, ending_title(game->ending), rule);
    else if (exercise->phase == EXERCISE_SOLVED)
        draw_status(frame, rect, STONE_NONE, _("Solved"), rule);
    else
        draw_status(frame, rect,
                    game_step(game).kind == STEP_PLACE ? game_to_move(game) : STONE_NONE,
                    step_title(game, true).text, rule);
}

static void draw_tick(const BoardView *view, Point point)
{
    const Style *good = gui_style(view->gui, STYLE_GOOD);
    Vec at = board_position(&view->geometry, point);
    draw_disc(view->gui, at, stone_side(view) * 0.92F, good->fill);
    draw_icon(view->gui, at, ICON_CHECK, good->text);
}

static void draw_marks(const BoardView *view, const Exercise *exercise)
{
    const Board *board = &exercise->game.board;
    for (int i = 0; i < board->size * board->size; i++) {
        Point point = {i % board->size, i / board->size};
        PointMark mark = (PointMark)exercise->card.marks[i];
        if (mark != POINT_PLAIN)
            /* Translators: a screen reader says one of these of a point with a tick or a ring. */
            facts_note(view, point, mark == POINT_GOOD ? _("good move") : _("marked"));
        if (mark == POINT_GOOD && board_is_free(board, point))
            draw_tick(view, point);
        else if (mark != POINT_PLAIN)
            draw_point_ring(view, point, mark == POINT_THREAT ? INK_THREAT : INK_CURSOR);
    }
}

/* The wrong move is 1, and its answer follows. */
static void draw_refutation(const BoardView *view, const Exercise *exercise)
{
    const Game *game = &exercise->game;
    Game stones = *game;
    stones.count = 0;
    draw_scene(view, &(Scene){&stones, true, NULL, LONG_AGO, exercise->stone_at});
    for (int i = exercise->asked_moves; i < game->count; i++) {
        if (!point_is_pass(game->moves[i]))
            draw_stone_number(view, game->moves[i], game_color_of_move(game, i),
                              i - exercise->asked_moves + 1);
    }
}

static void draw_table(Frame *frame, Aim *aim, Rect rect)
{
    const App *app = frame->app;
    const Exercise *exercise = &app->exercise;
    const Game *game = &exercise->game;
    BoardView view = draw_board(frame, rect, game->board.size);
    if (aim->has_pending)
        draw_lines_through(&view, aim->pending, 2, rgba_fade(app->look.inks[INK_CURSOR], 0.55F));
    if (exercise->phase == EXERCISE_WRONG)
        draw_refutation(&view, exercise);
    else
        draw_scene(&view, &(Scene){game, game_step(game).in_opening, NULL, exercise->stone_at,
                                   exercise->stone_at});
    draw_rule_marks(&view, game);
    if (app->settings.mark_forbidden && !exercise->card.hides_fouls)
        draw_forbidden_points(&view, game);
    draw_marks(&view, exercise);
    if (exercise->refusal == MOVE_FORBIDDEN)
        draw_foul(&view, &game->board, exercise->refused);
    if (exercise->phase <= EXERCISE_JUDGING && game_step(game).kind != STEP_CHOOSE) {
        draw_aim(frame, aim, &view);
        frame->gui->default_focus = BOARD_ID;
    }
}

static int asking_buttons(Frame *frame, const Aim *aim, ActionButton *buttons)
{
    Gui *gui = frame->gui;
    const App *app = frame->app;
    const Game *game = &app->exercise.game;
    int count = 0;
    if (game_step(game).kind == STEP_CHOOSE) {
        StepChoice choices[STEP_CHOICES_MAX];
        int offered = step_choices(game, choices);
        for (int i = 0; i < offered; i++) {
            if (choices[i].color != STONE_NONE)
                buttons[count++] = (ActionButton){{.id = gui_format(gui, "choice.%d", i),
                                                   gui_format(gui, "%s", choices[i].label),
                                                   side_style(choices[i].color)},
                                                  choices[i].action};
        }
        gui->default_focus = "choice.0";
        return count;
    }
    if (aim->offers_place) {
        const char *name = _("Place");
        if (aim->has_pending)
            name =
                gui_format(gui, _("Place at %s"), point_name(aim->pending, game->board.size).text);
        buttons[count++] =
            (ActionButton){{"place", name, STYLE_PRIMARY, .disabled = !aim->has_pending},
                           action_play(aim->pending)};
    }
    if (app->exercise.kind->hint)
        buttons[count++] = (ActionButton){{"hint", _("Hint"), .disabled = !exercise_has_hint(app)},
                                          ACT(ACTION_EXERCISE_HINT)};
    return count;
}

static int list_buttons(Frame *frame, const Aim *aim, ActionButton buttons[BUTTONS_MAX])
{
    const Exercise *exercise = &frame->app->exercise;
    const ExerciseCard *card = &exercise->card;
    if (exercise->phase == EXERCISE_SOLVED) {
        const char *name = card->next_label ? card->next_label : _("Next");
        buttons[0] = (ActionButton){{.id = "next", name, STYLE_PRIMARY}, ACT(ACTION_EXERCISE_NEXT)};
        frame->gui->default_focus = "next";
        return 1;
    }
    int count = 1;
    if (exercise->phase == EXERCISE_WRONG) {
        buttons[0] =
            (ActionButton){{.id = "retry", _("Try again"), STYLE_PRIMARY}, ACT(ACTION_TAKE_BACK)};
        frame->gui->default_focus = "retry";
    } else {
        count = asking_buttons(frame, aim, buttons);
    }
    if (card->may_restart)
        buttons[count++] = (ActionButton){{.id = "restart", _("Start again")}, ACT(ACTION_RESTART)};
    if (card->may_skip)
        buttons[count++] = (ActionButton){{.id = "skip", _("Skip")}, ACT(ACTION_EXERCISE_NEXT)};
    return count;
}

/* `column` may be the rows themselves, at the foot of the panel. */
static void add_buttons(Frame *frame, Rect *column, const ActionButton *buttons, int count)
{
    int across = column->w < SLIM_PANEL ? 1 : count;
    for (int first = 0; first < count; first += across)
        add_action_row(frame, column, buttons + first, across, GAP);
}

static void add_heading_line(Gui *gui, Rect *column, ExercisePhase phase, const char *heading,
                             Font font)
{
    Rect line = *column;
    if (phase >= EXERCISE_WRONG) {
        bool solved = phase == EXERCISE_SOLVED;
        const Style *style = gui_style(gui, solved ? STYLE_GOOD : STYLE_ERROR);
        float height = paragraph_height(gui, line.w, "M", font);
        Vec at = {cut_left(&line, 22, GAP).x + 11, line.y + height / 2};
        draw_disc(gui, at, 22, style->fill);
        draw_icon(gui, at, solved ? ICON_CHECK : ICON_CLOSE, style->text);
    }
    add_paragraph(gui, &line, heading, font, TONE_PLAIN, 4);
    column->y = line.y;
}

static const char *heading_of(const Exercise *exercise)
{
    if (exercise->card.heading.text[0])
        return exercise->card.heading.text;
    if (exercise->phase == EXERCISE_WRONG)
        return _("Not quite");
    return exercise->phase == EXERCISE_SOLVED ? _("Well done") : _("Your turn");
}

static void draw_panel(Frame *frame, ExerciseScreen *screen, Rect area)
{
    Gui *gui = frame->gui;
    const Exercise *exercise = &frame->app->exercise;
    const char *heading = heading_of(exercise);
    const char *text = exercise->card.text.text;
    Banner refusal =
        refusal_banner(&exercise->game, (RefusedStep){exercise->refusal, exercise->refused});
    if (refusal.title && exercise->phase == EXERCISE_ASKING) {
        heading = refusal.title;
        text = refusal.text.text;
    }
    unsigned seen = g_str_hash(heading) ^ g_str_hash(text);
    if (seen != screen->seen)
        screen->card.offset = 0;
    screen->seen = seen;

    ActionButton buttons[BUTTONS_MAX];
    int count = list_buttons(frame, &screen->aim, buttons);
    bool roomy = area.h >= ROOMY_PANEL && area.w >= SLIM_PANEL;
    Rect foot = {.w = area.w};
    for (int first = 0, across = area.w < SLIM_PANEL ? 1 : count; first < count; first += across)
        cut_top(&foot, action_rows_height(gui, area.w, buttons + first, across), GAP);
    /* The card has a least height, so that the buttons stay where they were. */
    Rect words = area;
    words.h -= foot.y;
    Rect column = scroll_begin(gui, "panel", &screen->card, words);
    Panel panel =
        panel_begin(gui, column, (Node){"card", .role = ROLE_STATUS}, STYLE_CARD, roomy ? 16 : 8);
    panel.min_height = fminf(words.h, 190);
    add_heading_line(gui, &panel.inside, exercise->phase, heading,
                     roomy ? FONT_TITLE : FONT_STRONG);
    add_paragraph(gui, &panel.inside, text, roomy ? FONT_LESSON : FONT_BODY, TONE_PLAIN, 4);
    panel_end(gui, &panel, 4, &column, 0);
    scroll_end(gui, column.y);
    area.y = fminf(column.y + screen->card.offset, rect_bottom(words)) + GAP;
    add_buttons(frame, &area, buttons, count);
}

/* An exercise has no use for the line of notes, and a tall window none to spare. */
static Layout arrange(Display display)
{
    Layout layout = layout_board_screen(display, 1);
    float note = rect_bottom(layout.note) - rect_bottom(layout.status);
    bool on_sheet = layout_needs_sheet(display);
    if (layout.kind == LAYOUT_TALL || on_sheet)
        layout.board.y -= note;
    if (layout.kind == LAYOUT_TALL || layout.kind == LAYOUT_LOW) {
        layout.panel.y -= note;
        layout.panel.h += note;
    } else {
        layout.board.y -= note - GAP;
    }
    if (on_sheet) { /* the header goes first, so that the task is next to the board */
        float header = (display.width < NARROW_WINDOW ? 2.5F : 1) * CONTROL_HEIGHT;
        layout.top = (Rect){layout.status.x, layout.status.y, layout.status.w, header};
        layout.status.y += header + GAP;
        layout.board.y += header + GAP;
        layout.panel.y += header + GAP;
        layout.panel.h = fmaxf(0, display.sheet_height - display.height) + ROOMY_PANEL;
    } else if (layout.top.h == 0) {
        layout.top = cut_top(&layout.panel, CONTROL_HEIGHT, GAP);
    }
    return layout;
}

void draw_exercise_screen(Frame *frame, ExerciseScreen *screen)
{
    Layout layout = arrange(frame->gui->display);
    aim_follow(&screen->aim, frame->app);
    draw_header(frame, layout.top);
    draw_turn(frame, layout.status);
    draw_table(frame, &screen->aim, layout.board);
    draw_panel(frame, screen, layout.panel);
}

bool exercise_screen_input(Frame *frame, ExerciseScreen *screen, const Input *input)
{
    if (input->kind != INPUT_KEY) {
        aim_pointer(frame, &screen->aim, input);
        return true;
    }
    return tree_find(&frame->gui->tree, BOARD_ID) ? aim_key(frame, &screen->aim, input)
                                                  : aim_key_without_board(&screen->aim, input);
}

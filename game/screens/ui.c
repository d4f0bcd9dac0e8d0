#include "game/screens/ui.h"

#include "game/screens/access/reading.h"
#include "game/screens/games_page.h"
#include "game/screens/help_page.h"
#include "game/screens/learn/page.h"
#include "game/screens/levels_page.h"
#include "game/screens/overlays.h"
#include "game/screens/settings_page.h"
#include "game/screens/study/board.h"
#include "game/screens/study/input.h"
#include "game/screens/watch_page.h"
#include "game/toolkit/events.h"

/* Scrolling can put another control under the mouse, which takes one more pass to show. */
enum { PASSES_MAX = 6, PLACE_REVIEW = SCREEN_COUNT, SEARCH_LENGTH_MAX = 100 };

void ui_init(Ui *ui, Clipboard clipboard)
{
    *ui = (Ui){.speech = g_string_new("")};
    gui_init(&ui->gui, clipboard);
    for (int seat = SEAT_ONE; seat <= SEAT_TWO; seat++)
        text_field_init(&ui->rules.names[seat], SETTINGS_NAME_LENGTH_MAX);
    text_field_init(&ui->search, SEARCH_LENGTH_MAX);
    study_screen_init(&ui->study);
    online_form_init(&ui->online);
}

void ui_free(Ui *ui)
{
    gui_free(&ui->gui);
    g_string_free(ui->speech, TRUE);
    for (int seat = SEAT_ONE; seat <= SEAT_TWO; seat++)
        text_field_free(&ui->rules.names[seat]);
    text_field_free(&ui->search);
    study_screen_free(&ui->study);
    online_form_free(&ui->online);
}

static void draw_place(Ui *ui, Frame *frame)
{
    Page *page = &ui->pages[frame->app->screen];
    switch (ui->place) {
    case SCREEN_BOARD:
        draw_play_screen(frame, &ui->play);
        break;
    case PLACE_REVIEW:
        draw_review_screen(frame, &ui->review);
        break;
    case SCREEN_STUDY:
        if (frame->app->study.files.for_puzzles) {
            draw_learn_page(frame, &ui->pages[SCREEN_LEARN]);
            draw_sheet(frame, &ui->study.sheets);
        } else {
            draw_study_screen(frame, &ui->study);
        }
        break;
    case SCREEN_LEARN:
        draw_learn_page(frame, page);
        break;
    case SCREEN_EXERCISE:
        draw_exercise_screen(frame, &ui->exercise);
        break;
    case SCREEN_SETTINGS:
        draw_settings_page(frame, page, &ui->languages);
        break;
    case SCREEN_HELP:
        draw_help_page(frame, page);
        break;
    case SCREEN_GAMES:
        draw_games_page(frame, page, &ui->search);
        break;
    case SCREEN_LEVELS:
        draw_levels_page(frame, page);
        break;
    case SCREEN_WATCH:
        draw_watch_page(frame, page);
        break;
    case SCREEN_ONLINE:
        draw_online_page(frame, page, &ui->online);
        break;
    case SCREEN_RULES:
        draw_rules_page(frame, page, &ui->rules);
        break;
    default:
        g_assert_not_reached();
    }
}

/* Drops whatever the player was in the middle of, if the model has moved on. */
static void follow_app(Ui *ui, const App *app)
{
    int place = app->screen == SCREEN_BOARD && app->review.open ? PLACE_REVIEW : (int)app->screen;
    if (place != ui->place || app->dialog.kind != ui->dialog)
        gui_interrupt(&ui->gui);
    if (place != ui->place) {
        ui->review = (ReviewScreen){0};
        ui->play.menu.open = false;
        ui->board.cursor_shown = false;
        ui->languages.open = false;
        ui->sheet = (Sheet){0};
        /* What was opened from these two leads back there. */
        if (place != SCREEN_GAMES && (place != SCREEN_LEARN || ui->place == SCREEN_BOARD))
            ui->pages[app->screen] = (Page){0};
        if (place == SCREEN_RULES)
            rules_page_enter(&ui->rules, app);
        if (place == SCREEN_ONLINE)
            online_form_enter(&ui->online, app);
    }
    ui->app = app;
    ui->place = place;
    ui->dialog = app->dialog.kind;
}

static void begin(Gui *gui, const App *app, Display display, Rgba background)
{
    gui_begin(gui, display, &app->look, app->now, app->settings.reduced_motion);
    draw_box(gui, gui_window(gui), 0, background | 0xFF);
}

/* Covers the window, and is cut to keep its shape. */
static void draw_background(Gui *gui, const AssetSet *picture)
{
    if (picture->count == 0)
        return;
    Rect window = gui_window(gui);
    float aspect = clampf(picture->variants[0].aspect, 0.4F, 2.5F);
    float width = ceilf(fmaxf(window.w, window.h * aspect));
    draw_sprite(gui, picture, 0, rect_around(rect_center(window), width + 2, width / aspect + 2), 0,
                1);
}

static Action lay_out(Ui *ui, const App *app, Display display)
{
    follow_app(ui, app);
    Frame frame = {&ui->gui, app, ACT(ACTION_NONE), &ui->board};
    ui->board.drawn = false;
    begin(&ui->gui, app, display, app->look.inks[INK_BACKGROUND]);
    draw_background(&ui->gui, &app->look.assets[ASSET_BACKGROUND]);
    sheet_begin(&ui->gui, &ui->sheet);
    draw_place(ui, &frame);
    draw_reading_cursor(&frame);
    sheet_end(&ui->gui, &ui->sheet);
    draw_dialog(&frame, &ui->question);
    draw_notice(&frame, &ui->notice);
    gui_end(&ui->gui);
    return frame.action;
}

void ui_build(Ui *ui, const App *app, Display display)
{
    bool zoomed = display.scale != ui->gui.display.scale && ui->place == SCREEN_SETTINGS;
    int passes = 0;
    do {
        lay_out(ui, app, display);
        const Node *stepper = zoomed ? tree_find(&ui->gui.tree, "text-size") : NULL;
        if (stepper) /* which has just moved from under the pointer */
            gui_reveal(&ui->gui, stepper, stepper->rect);
    } while (ui->gui.unsettled && ++passes < PASSES_MAX);
}

static Action shortcut(const App *app, const Input *input)
{
    static const ActionKind letters['z' + 1] = {
        ['z'] = ACTION_TAKE_BACK,  ['r'] = ACTION_RESTART,   ['n'] = ACTION_NEW_MATCH,
        ['c'] = ACTION_COPY_MOVES, ['v'] = ACTION_PASTE,     ['s'] = ACTION_SAVE_PICTURE,
        ['q'] = ACTION_QUIT,       ['o'] = ACTION_STUDY_OPEN};
    if (input->key == KEY_LETTER && input->control && (!input->repeat || input->letter == 'z'))
        return ACT(letters[(int)input->letter]);
    if (input->key == KEY_F1 && !input->repeat)
        return app->screen == SCREEN_HELP ? ACT(ACTION_BACK) : ACT(ACTION_SCREEN, SCREEN_HELP);
    return ACT(input->key == KEY_F11 && !input->repeat ? ACTION_FULLSCREEN : ACTION_NONE);
}

static bool offer_to_screen(Ui *ui, Frame *frame, const Input *input)
{
    if (ui->dialog != DIALOG_NONE)
        return false;
    if (ui->languages.open && input->kind == INPUT_KEY && input->key == KEY_ESCAPE) {
        ui->languages.open = false;
        return true;
    }
    if (ui->place == SCREEN_BOARD)
        return play_screen_input(frame, &ui->play, input);
    if (ui->place == SCREEN_STUDY)
        return study_screen_input(frame, &ui->study, input);
    if (ui->place == SCREEN_EXERCISE)
        return exercise_screen_input(frame, &ui->exercise, input);
    return ui->place == PLACE_REVIEW && review_screen_input(frame, &ui->review, input);
}

static void handle_key(Ui *ui, Frame *frame, const Input *input)
{
    if (reading_key(frame, input, ui->speech))
        return;
    bool is_shortcut = input->key == KEY_LETTER && input->control;
    if (is_shortcut && ui->place == SCREEN_STUDY && offer_to_screen(ui, frame, input))
        return;
    frame->action = shortcut(ui->app, input);
    bool escape = input->key == KEY_ESCAPE;
    if (frame->action.kind != ACTION_NONE || is_shortcut || (escape && input->repeat) ||
        offer_to_screen(ui, frame, input))
        return;
    if (escape)
        frame->action = ACT(ACTION_BACK);
    else
        gui_key(&ui->gui, input);
}

Action ui_input(Ui *ui, const Input *input)
{
    Gui *gui = &ui->gui;
    Frame frame = {gui, ui->app, ACT(ACTION_NONE), &ui->board};
    if (!ui->app)
        return frame.action;
    gui->now = ui->app->now;
    bool edited = false;
    if (input->kind < INPUT_KEY) {
        if (!gui_pointer(gui, input))
            offer_to_screen(ui, &frame, input);
    } else {
        edited = gui_edit(gui, input);
        if (!edited && input->kind == INPUT_KEY)
            handle_key(ui, &frame, input);
    }
    /* A control says what it stands for when it is laid out. */
    return gui->fired || edited ? lay_out(ui, ui->app, gui->display) : frame.action;
}

bool ui_text_input(const Ui *ui, Rect *caret)
{
    *caret = ui->gui.caret;
    return caret->h > 0;
}

void ui_build_picture(Gui *gui, const App *app, Display display)
{
    const Document *study = app->screen == SCREEN_STUDY ? app->study.document : NULL;
    Game game = app->review.open ? review_page_shown(&app->review) : *app_game(app);
    if (study)
        game = study->diagram.game;
    if (app->screen == SCREEN_EXERCISE)
        game = app->exercise.game;
    begin(gui, app, display, app->look.inks[INK_BOARD]);
    float bleed = gui->styles.radius * 0.3F + 1; /* puts the rounded corners out of the picture */
    Frame frame = {gui, app, ACT(ACTION_NONE), NULL};
    BoardView view =
        draw_board(&frame, rect_inset(gui_window(gui), -bleed, -bleed), game.board.size);
    if (study)
        draw_study_position(&view, study);
    else
        draw_scene(&view, &(Scene){&game, true, NULL, LONG_AGO, LONG_AGO});
    gui_end(gui);
}

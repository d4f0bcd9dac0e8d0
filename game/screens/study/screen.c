#include "game/screens/study/screen.h"

#include "game/screens/layout.h"
#include "game/screens/study/analysis_card.h"
#include "game/screens/study/board.h"
#include "game/screens/study/status.h"
#include "game/screens/study/tools.h"

#define GRAPH_HEIGHT 56.0F
#define TREE_MIN 80.0F
#define COMMENT_MIN 58.0F
#define SLIM 240.0F

void study_screen_init(StudyScreen *screen)
{
    *screen = (StudyScreen){0};
    tree_view_init(&screen->tree);
    comment_box_init(&screen->comment);
    file_list_init(&screen->sheets.files);
}

void study_screen_free(StudyScreen *screen)
{
    tree_view_free(&screen->tree);
    comment_box_free(&screen->comment);
    file_list_free(&screen->sheets.files);
}

static void draw_header(Frame *frame, Rect row)
{
    Gui *gui = frame->gui;
    const Document *document = frame->app->study.document;
    ActionButton buttons[] = {
        {{.id = "study.open", _("Open")}, ACT(ACTION_STUDY_SHEET, SHEET_OPEN)},
        {{.id = "study.save", _("Save")}, ACT(ACTION_STUDY_SAVE)},
        {{.id = "back", _("Done")}, ACT(ACTION_BACK)}};
    Rect place = cut_right(&row, clampf(row.w * 0.64F, 176, 250), GAP);
    g_autofree char *name = document->path ? g_filename_display_basename(document->path) : NULL;
    bool unsaved = document_is_unsaved(document);
    row = rect_inset(row, 2, 1);
    if (name || unsaved) {
        Rect below = cut_bottom(&row, 17, 0);
        if (unsaved)
            draw_disc(gui, rect_center(cut_left(&below, 7, 5)), 7, gui->styles.accent);
        const char *words = name ? name : _("Not saved");
        gui_add(gui, (Node){"study.file", ROLE_STATUS, words, unsaved ? _("Not saved") : "",
                            .rect = below});
        draw_text(gui, below, words, FONT_SMALL, tone_color(gui, TONE_DIM), ALIGN_LEFT);
    }
    gui_add(gui, (Node){"title", ROLE_HEADING, _("Study"), .rect = row});
    draw_text(gui, row, _("Study"), FONT_TITLE, tone_color(gui, TONE_PLAIN), ALIGN_LEFT);
    action_row(frame, place, buttons, 3);
}

static void draw_modes(Frame *frame, Rect row)
{
    ActionButton modes[] = {
        {{.id = "study.moves", _("Moves")}, ACT(ACTION_STUDY_MODE, STUDY_MOVES)},
        {{.id = "study.set-up", _("Set up")}, ACT(ACTION_STUDY_MODE, STUDY_SET_UP)},
        {{.id = "study.marks", _("Marks")}, ACT(ACTION_STUDY_MODE, STUDY_MARKS)}};
    action_segments(frame, row, modes, 3, (int)frame->app->study.mode);
}

static void draw_steps(Frame *frame, Rect row)
{
    const Document *document = frame->app->study.document;
    int last = (int)document->line->len - 1;
    bool at_start = document->depth == 0;
    bool at_end = document->depth == last;
    ActionButton steps[] = {
        {{"study.undo", _("Undo"), .disabled = !history_can_undo(document->history), ICON_UNDO},
         ACT(ACTION_STUDY_UNDO)},
        {{"first", _("First move"), .disabled = at_start, ICON_FIRST}, ACT(ACTION_STUDY_SEEK)},
        {{"previous", _("Previous move"), .disabled = at_start, ICON_PREVIOUS},
         ACT(ACTION_STUDY_STEP, -1)},
        {{"next", _("Next move"), .disabled = at_end, ICON_NEXT}, ACT(ACTION_STUDY_STEP, 1)},
        {{"last", _("Last move"), .disabled = at_end, ICON_LAST},
         ACT(ACTION_STUDY_SEEK, .value = last)},
        {{"study.redo", _("Redo"), .disabled = !history_can_redo(document->history), ICON_REDO},
         ACT(ACTION_STUDY_REDO)}};
    int count = G_N_ELEMENTS(steps);
    float gap = clampf((row.w - (float)count * CONTROL_HEIGHT) / (float)(count - 1), 0, 6);
    for (int i = 0; i < count; i++)
        action_button(frame, rect_part(row, i, count, gap), steps[i]);
}

static void add_actions(Frame *frame, Rect *column)
{
    const Study *study = &frame->app->study;
    bool over = study->document->diagram.game.result != RESULT_PLAYING;
    bool solving = study->solver.task != SOLVER_IDLE;
    ActionButton actions[] = {
        {{"play-from-here", _("Play from here"), .disabled = over}, ACT(ACTION_STUDY_PRACTISE)},
        {{"study.prove", solving ? _("Stop") : _("Prove a win"), .disabled = over},
         ACT(ACTION_STUDY_SOLVE, solving ? SOLVER_IDLE : SOLVER_PROVING)},
        {{.id = "study.more", _("More…")}, ACT(ACTION_STUDY_SHEET, SHEET_MORE)}};
    if (column->w >= SLIM)
        action_row(frame, add_row(column), actions, 3);
    for (int i = 0; column->w < SLIM && i < 3; i++)
        action_button(frame, add_row(column), actions[i]);
}

/* The tree and the comment share what is left above `bottom`. */
static void add_content(Frame *frame, StudyScreen *screen, Rect *column, float bottom)
{
    const Study *study = &frame->app->study;
    if (study->mode == STUDY_SET_UP)
        add_set_up_tools(frame, column);
    else if (study->mode == STUDY_MARKS)
        add_mark_tools(frame, column);
    else
        add_analysis_card(frame, column);
    if (study->mode == STUDY_MOVES && study->analysis.on)
        draw_chance_graph(frame, cut_top(column, GRAPH_HEIGHT, GAP));
    float room = bottom - column->y - GAP;
    float comment = clampf(roundf(room * 0.38F), COMMENT_MIN, 200);
    draw_tree_view(frame, cut_top(column, fmaxf(TREE_MIN, room - comment), GAP), &screen->tree);
    draw_comment_box(frame, cut_top(column, comment, GAP), &screen->comment);
}

static void draw_panel(Frame *frame, StudyScreen *screen, Layout *layout)
{
    Gui *gui = frame->gui;
    Rect area = layout->panel;
    Rect foot = layout->foot;
    draw_header(frame, layout->top.h > 0 ? layout->top : add_row(&area));
    bool roomy = layout->kind != LAYOUT_SQUARE && area.h >= 420;
    if (roomy) {
        draw_modes(frame, add_row(&area));
        foot = cut_bottom(&area, 2 * CONTROL_HEIGHT + GAP, GAP);
    } else if (foot.h == 0) {
        draw_steps(frame, cut_top(&area, CONTROL_HEIGHT, 6));
    }
    Rect column = scroll_begin(gui, "panel", &screen->panel, area);
    float bottom = column.y + area.h;
    if (!roomy)
        draw_modes(frame, cut_top(&column, CONTROL_HEIGHT, 6));
    if (!roomy && foot.h == 0)
        add_actions(frame, &column);
    add_content(frame, screen, &column, bottom);
    scroll_end(gui, column.y - GAP);
    if (foot.h == 0)
        return;
    draw_steps(frame, roomy ? add_row(&foot) : cut_left(&foot, roundf(foot.w * 0.52F), GAP));
    add_actions(frame, &foot);
}

void draw_study_screen(Frame *frame, StudyScreen *screen)
{
    Gui *gui = frame->gui;
    Layout layout = layout_board_screen(gui->display, 1);
    draw_study_status(frame, layout.status, layout.note);
    BoardView view = draw_board(frame, layout.board, frame->app->study.key.size);
    draw_study_board(frame, &view, pointed_candidate(frame));
    draw_pointing(frame, &screen->pointing, &view);
    draw_panel(frame, screen, &layout);
    gui->default_focus = STUDY_BOARD_ID;
    draw_sheet(frame, &screen->sheets);
}

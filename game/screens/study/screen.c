#include "game/screens/study/screen.h"

#include "game/screens/layout.h"
#include "game/screens/study/analysis_card.h"
#include "game/screens/study/board.h"
#include "game/screens/study/status.h"
#include "game/screens/study/tools.h"

#define GRAPH_HEIGHT 56.0F
#define TREE_MIN 80.0F
#define COMMENT_MIN 58.0F
#define BOARD_SHARE 0.8F
/* The least room for the panel in one column, and in two. */
#define COLUMN_HEIGHT 440.0F
#define ABREAST_HEIGHT 250.0F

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

static void add_header(Frame *frame, Rect *column)
{
    Gui *gui = frame->gui;
    const Document *document = frame->app->study.document;
    ActionButton buttons[] = {
        {{.id = "study.open", _("Open")}, ACT(ACTION_STUDY_SHEET, SHEET_OPEN)},
        {{.id = "study.save", _("Save")}, ACT(ACTION_STUDY_SAVE)},
        {{.id = "back", _("Done")}, ACT(ACTION_BACK)}};
    Rect row = add_row(column);
    bool narrow = gui->display.width < NARROW_WINDOW;
    Rect place = narrow ? row : cut_right(&row, clampf(row.w * 0.64F, 176, 250), GAP);
    g_autofree char *name = document->path ? g_filename_display_basename(document->path) : NULL;
    bool unsaved = document_is_unsaved(document);
    row = rect_inset(row, 2, 1);
    if (name || unsaved) {
        Rect below = cut_bottom(&row, 17, 0);
        if (unsaved)
            draw_disc(gui, rect_center(cut_left(&below, 7, 5)), 7, gui->styles.accent);
        const char *words = name ? name : _("Not saved");
        gui_add(gui, (Node){"study.file", ROLE_STATUS, words, name && unsaved ? _("Not saved") : "",
                            .rect = below});
        draw_text(gui, below, words, FONT_SMALL, tone_color(gui, TONE_DIM), ALIGN_LEFT);
    }
    gui_add(gui, (Node){"title", ROLE_HEADING, _("Study"), .rect = row});
    draw_text(gui, row, _("Study"), FONT_TITLE, tone_color(gui, TONE_PLAIN), ALIGN_LEFT);
    if (narrow)
        add_action_row(frame, column, buttons, 3, GAP);
    else
        action_row(frame, place, buttons, 3);
}

/* From `first` on. */
static void add_modes(Frame *frame, Rect *column, StudyMode first, float gap)
{
    ActionButton modes[] = {
        {{.id = "study.moves", _("Moves")}, ACT(ACTION_STUDY_MODE, STUDY_MOVES)},
        {{.id = "study.set-up", _("Set up")}, ACT(ACTION_STUDY_MODE, STUDY_SET_UP)},
        {{.id = "study.marks", _("Marks")}, ACT(ACTION_STUDY_MODE, STUDY_MARKS)}};
    add_action_segments(frame, column, modes + first, 3 - (int)first,
                        (int)frame->app->study.mode - (int)first, gap);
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
    if (row.h > CONTROL_HEIGHT) { /* back above, and forward below */
        ActionButton back[] = {steps[2], steps[1], steps[0]};
        add_action_row(frame, &row, back, 3, GAP);
        add_action_row(frame, &row, steps + 3, 3, GAP);
        return;
    }
    float gap = clampf((row.w - (float)count * CONTROL_HEIGHT) / (float)(count - 1), 0, 6);
    for (int i = 0; i < count; i++)
        action_button(frame, rect_part(row, i, count, gap), steps[i]);
}

static ActionButton more_button(Icon icon)
{
    return (ActionButton){{"study.more", _("More…"), .icon = icon},
                          ACT(ACTION_STUDY_SHEET, SHEET_MORE)};
}

static void add_actions(Frame *frame, Rect *column, bool with_more)
{
    const Study *study = &frame->app->study;
    bool over = study->document->diagram.game.result != RESULT_PLAYING;
    bool solving = study->solver.task != SOLVER_IDLE;
    ActionButton actions[] = {
        {{"play-from-here", _("Play from here"), .disabled = over}, ACT(ACTION_STUDY_PRACTISE)},
        {{"study.prove", solving ? _("Stop") : _("Prove a win"), .disabled = over},
         ACT(ACTION_STUDY_SOLVE, solving ? SOLVER_IDLE : SOLVER_PROVING)},
        more_button(ICON_NONE)};

    add_action_row(frame, column, actions, 2 + with_more, GAP);
}

static void add_foot(Frame *frame, Rect *column)
{
    bool one_row = column->w >= 6 * CONTROL_HEIGHT || frame->gui->display.width >= NARROW_WINDOW;
    draw_steps(frame, cut_top(column, one_row ? CONTROL_HEIGHT : 2 * CONTROL_HEIGHT + GAP, GAP));
    add_actions(frame, column, true);
}

static void draw_wide_foot(Frame *frame, Rect row)
{
    draw_steps(frame, cut_left(&row, roundf(row.w * 0.52F), GAP));
    add_actions(frame, &row, true);
}

static void add_mode_tools(Frame *frame, Rect *column)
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
}

/* They share what is left above `bottom`. */
static void add_tree_and_comment(Frame *frame, StudyScreen *screen, Rect *column, float bottom)
{
    float room = bottom - column->y - GAP;
    float comment = clampf(roundf(room * 0.34F), COMMENT_MIN, 160);
    draw_tree_view(frame, cut_top(column, fmaxf(TREE_MIN, room - comment), GAP), &screen->tree);
    draw_comment_box(frame, cut_top(column, comment, GAP), &screen->comment);
}

static void draw_column(Frame *frame, StudyScreen *screen, Rect area, bool with_tree)
{
    add_modes(frame, &area, STUDY_MOVES, GAP);
    Rect column = scroll_begin(frame->gui, "panel", &screen->panel, area);
    float bottom = column.y + area.h;
    add_mode_tools(frame, &column);
    if (with_tree)
        add_tree_and_comment(frame, screen, &column, bottom);
    scroll_end(frame->gui, column.y - GAP);
}

static void draw_tabs(Frame *frame, StudyScreen *screen, Rect row)
{
    Button tabs[] = {[TAB_ENGINE] = {.id = "study.moves", _("Engine")},
                     [TAB_TREE] = {.id = "study.tab.tree", _("Tree")},
                     [TAB_COMMENT] = {.id = "study.tab.comment", C_("a comment", "Text")},
                     [TAB_EDIT] = {.id = "study.edit", _("Edit")}};
    bool edits = frame->app->study.mode != STUDY_MOVES;
    Rect more = cut_right(&row, CONTROL_HEIGHT, 4);
    int pressed =
        segmented(frame->gui, row, tabs, G_N_ELEMENTS(tabs), edits ? TAB_EDIT : (int)screen->tab);
    action_button(frame, more, more_button(ICON_MORE));
    if (pressed == NONE_PRESSED)
        return;
    screen->panel.offset = 0;
    if (pressed != TAB_EDIT)
        screen->tab = (StudyTab)pressed;
    frame->action = ACT(ACTION_STUDY_MODE, pressed == TAB_EDIT ? STUDY_SET_UP : STUDY_MOVES);
}

/* One thing at a time. A tree or a comment in a scrolling column would trap a finger. */
static void draw_tabbed(Frame *frame, StudyScreen *screen, Rect area)
{
    StudyMode mode = frame->app->study.mode;
    Rect steps = cut_bottom(&area, CONTROL_HEIGHT, 6);
    draw_tabs(frame, screen, cut_top(&area, CONTROL_HEIGHT, 6));
    if (mode == STUDY_MOVES && screen->tab == TAB_TREE) {
        draw_tree_view(frame, area, &screen->tree);
    } else if (mode == STUDY_MOVES && screen->tab == TAB_COMMENT) {
        draw_comment_box(frame, area, &screen->comment);
    } else {
        Rect column = scroll_begin(frame->gui, "panel", &screen->panel, area);
        if (mode != STUDY_MOVES)
            add_modes(frame, &column, STUDY_SET_UP, GAP / 2);
        add_mode_tools(frame, &column);
        if (mode == STUDY_MOVES)
            add_actions(frame, &column, false);
        scroll_end(frame->gui, column.y - GAP);
    }
    draw_steps(frame, steps);
}

static void draw_panel(Frame *frame, StudyScreen *screen, const Layout *layout)
{
    Rect area = layout->panel;
    Rect top = layout->top;
    add_header(frame, top.h > 0 ? &top : &area);
    if (layout->kind == LAYOUT_SQUARE) {
        draw_column(frame, screen, area, true);
        draw_wide_foot(frame, layout->foot);
    } else if (area.w >= DOUBLE_TOP_WIDTH && area.h >= ABREAST_HEIGHT) {
        Rect foot = cut_bottom(&area, CONTROL_HEIGHT, GAP);
        draw_column(frame, screen, cut_left(&area, roundf(area.w * 0.52F), GAP), false);
        add_tree_and_comment(frame, screen, &area, rect_bottom(area));
        draw_wide_foot(frame, foot);
    } else if (area.h >= COLUMN_HEIGHT) {
        bool on_sheet = frame->gui->display.sheet_height > 0; /* the steps stay near the board */
        if (on_sheet)
            add_foot(frame, &area);
        Rect foot = on_sheet ? area : cut_bottom(&area, 2 * CONTROL_HEIGHT + GAP, GAP);
        draw_column(frame, screen, area, true);
        if (!on_sheet)
            add_foot(frame, &foot);
    } else {
        draw_tabbed(frame, screen, area);
    }
}

/* In a tall window the board gives the panel what it can spare. */
static Layout study_layout(Display display)
{
    Layout layout = layout_board_screen(display, 1);
    if (layout.kind != LAYOUT_TALL)
        return layout;
    float spare = fmaxf(0, layout.board.w - ceilf(display.width * BOARD_SHARE) - 1);
    float given = floorf(clampf(ABREAST_HEIGHT - layout.panel.h, 0, spare));
    layout.board = (Rect){layout.board.x + given / 2, layout.board.y, layout.board.w - given,
                          layout.board.h - given};
    layout.panel.y -= given;
    layout.panel.h += given;
    return layout;
}

void draw_study_screen(Frame *frame, StudyScreen *screen)
{
    Gui *gui = frame->gui;
    Layout layout = study_layout(gui->display);
    draw_study_status(frame, layout.status, layout.note);
    BoardView view = draw_board(frame, layout.board, frame->app->study.key.size);
    draw_study_board(frame, &view, pointed_candidate(frame));
    draw_pointing(frame, &screen->pointing, &view);
    draw_panel(frame, screen, &layout);
    gui->default_focus = STUDY_BOARD_ID;
    draw_sheet(frame, &screen->sheets);
}

#include "game/screens/study/tools.h"

#include "engine/words/terms.h"
#include "game/screens/study/board.h"

/* The value has the whole width between its arrows. Returns -1, 1 or 0. */
static int add_picker(Gui *gui, Rect *column, Field field, const char *value, bool can_lower,
                      bool can_raise)
{
    Rect row = cut_top(column, CONTROL_HEIGHT, GAP / 2);
    gui_open(gui, (Node){field.id, ROLE_GROUP, field.label, value, .rect = row});
    draw_surface(gui, row, STYLE_PANEL);
    Button less = {gui_format(gui, "%s.less", field.id), _("Previous"), STYLE_SELECTED, !can_lower,
                   ICON_PREVIOUS};
    Button more = {gui_format(gui, "%s.more", field.id), _("Next"), STYLE_SELECTED, !can_raise,
                   ICON_NEXT};
    int step = -(int)button(gui, cut_left(&row, CONTROL_HEIGHT, 0), less);
    step += button(gui, cut_right(&row, CONTROL_HEIGHT, 0), more);
    label(gui, rect_inset(row, 0, 4), value, FONT_STRONG, TONE_PLAIN, ALIGN_CENTER);
    gui_close(gui);
    return step;
}

static void add_terms(Frame *frame, Rect *column)
{
    Gui *gui = frame->gui;
    const Document *document = frame->app->study.document;
    int size = document->diagram.game.terms.size;
    int step = add_picker(gui, column, (Field){.id = "study.rule", _("Rule")},
                          rule_title(document->rule), true, true);
    if (step != 0)
        frame->action =
            ACT(ACTION_STUDY_RULE, ((int)document->rule + step + RULE_COUNT) % RULE_COUNT);
    step = add_picker(gui, column, (Field){.id = "study.size", _("Board")},
                      gui_format(gui, "%d×%d", size, size), size > BOARD_MIN_SIZE,
                      size < BOARD_MAX_SIZE);
    if (step != 0)
        frame->action = ACT(ACTION_STUDY_NEW, size + step);
}

void add_set_up_tools(Frame *frame, Rect *column)
{
    const Study *study = &frame->app->study;
    const Game *game = &study->document->diagram.game;
    ActionButton stones[] = {
        {{.id = "study.black", _("Black")}, ACT(ACTION_STUDY_STONE, STONE_BLACK)},
        {{.id = "study.white", _("White")}, ACT(ACTION_STUDY_STONE, STONE_WHITE)},
        {{.id = "study.erase", _("Erase")}, ACT(ACTION_STUDY_STONE, STONE_NONE)}};
    add_action_segments(frame, column, stones, 3, ((int)study->set_up_stone + 2) % 3, GAP / 2);
    ActionButton sides[] = {
        {{.id = "study.side.black", _("Black to move")}, ACT(ACTION_STUDY_SIDE, STONE_BLACK)},
        {{.id = "study.side.white", _("White to move")}, ACT(ACTION_STUDY_SIDE, STONE_WHITE)}};
    add_action_segments(frame, column, sides, 2, game_to_move(game) == STONE_WHITE, GAP / 2);
    add_terms(frame, column);
    add_action_button(frame, column,
                      (ActionButton){{"study.clear", _("Clear the board"),
                                      .disabled = board_stone_count(&game->board) == 0},
                                     ACT(ACTION_STUDY_CLEAR)});
}

static void draw_mark_tool(Frame *frame, Rect rect, int tool)
{
    const char *name = tool == TOOL_LETTER ? _("Letters") : _("Numbers");
    if (tool < TOOL_LETTER)
        name = mark_shape_name((MarkShape)tool);
    Gui *gui = frame->gui;
    bool chosen = frame->app->study.mark_tool == tool;
    const Node *node = gui_add(gui, (Node){gui_format(gui, "study.mark.%d", tool), ROLE_RADIO, name,
                                           .state = chosen ? STATE_CHECKED : 0, rect});
    StyleRole face = draw_face(gui, rect, chosen ? STYLE_SELECTED : STYLE_QUIET, node->state);
    Rgba ink = gui_style(gui, face)->text;
    if (tool < TOOL_LETTER)
        draw_mark_shape(gui, rect_center(rect), 30, (MarkShape)tool, ink);
    else
        draw_text(gui, rect, tool == TOOL_LETTER ? "A" : "1", FONT_HEADING, ink, ALIGN_CENTER);
    if (gui_take_fired(gui, node))
        frame->action = ACT(ACTION_STUDY_MARK, tool);
}

void add_mark_tools(Frame *frame, Rect *column)
{
    static const int TOOLS[] = {TOOL_LETTER, TOOL_NUMBER, MARK_TRIANGLE,
                                MARK_SQUARE, MARK_CIRCLE, MARK_CROSS};
    int count = G_N_ELEMENTS(TOOLS);
    int across = column->w >= (float)count * CONTROL_HEIGHT ? count : count / 2;
    int rows = count / across;
    Rect grid = cut_top(column, CONTROL_HEIGHT * (float)rows, GAP / 2);
    draw_surface(frame->gui, grid, STYLE_PANEL);
    Rect row = {0};
    for (int i = 0; i < count; i++) {
        if (i % across == 0)
            row = cut_top(&grid, CONTROL_HEIGHT, 0);
        draw_mark_tool(frame, rect_part(row, i % across, across, 0), TOOLS[i]);
    }
    add_action_button(
        frame, column,
        (ActionButton){{.id = "study.clear", _("Clear the marks")}, ACT(ACTION_STUDY_CLEAR)});
}

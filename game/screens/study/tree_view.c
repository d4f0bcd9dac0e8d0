#include "game/screens/study/tree_view.h"

#include "engine/rules/notation.h"
#include "game/screens/study/tree_layout.h"
#include "game/toolkit/events.h"

#define PITCH 33.0F
#define NODE_SIZE 25.0F
#define INSET 6.0F

void tree_view_init(TreeView *view)
{
    *view = (TreeView){.cells = g_array_new(FALSE, FALSE, sizeof(TreeCell))};
}

void tree_view_free(TreeView *view)
{
    g_array_unref(view->cells);
}

static const TreeCell *cell_at(const TreeView *view, int index)
{
    return &g_array_index(view->cells, TreeCell, index);
}

static Vec place_of(const TreeView *view, int column, int row)
{
    return (Vec){roundf(view->rect.x + INSET + PITCH * ((float)column + 0.5F) - view->offset.x),
                 roundf(view->rect.y + INSET + PITCH * ((float)row + 0.5F) - view->offset.y)};
}

static void keep_in_bounds(TreeView *view)
{
    int columns = 0;
    int rows = 0;
    for (int i = 0; i < (int)view->cells->len; i++) {
        columns = MAX(columns, cell_at(view, i)->column + 1);
        rows = MAX(rows, cell_at(view, i)->row + 1);
    }
    Rect inside = rect_inset(view->rect, INSET, INSET);
    view->offset.x = clampf(view->offset.x, PITCH * (float)cell_at(view, 0)->column,
                            PITCH * (float)columns - inside.w);
    view->offset.y = clampf(view->offset.y, 0, PITCH * (float)rows - inside.h);
}

/* With some of what lies around it, where there is room. */
static float revealing(float offset, int index, float room, float around)
{
    float spare = clampf((room - 2 * INSET - PITCH) / 2, 0, around * PITCH);
    float start = PITCH * (float)index;
    return clampf(offset, start + PITCH + spare - room + 2 * INSET, start - spare);
}

static void follow(TreeView *view, const Study *study, Rect rect)
{
    bool resized = fabsf(rect.w - view->rect.w) + fabsf(rect.h - view->rect.h) > 0.5F;
    bool changed = view->version != study->version;
    view->rect = rect;
    view->version = study->version;
    if (changed)
        view->cursor = tree_lay_out(study->document, view->cells);
    if (!changed && !resized)
        return;
    const TreeCell *cursor = cell_at(view, view->cursor);
    view->offset = (Vec){revealing(view->offset.x, cursor->column, rect.w, 3),
                         revealing(view->offset.y, cursor->row, rect.h, 1.5F)};
    keep_in_bounds(view);
}

static void draw_link(Gui *gui, const TreeView *view, const TreeCell *cell)
{
    const TreeCell *parent = cell_at(view, cell->parent);
    Vec from = place_of(view, parent->column, parent->row);
    Vec bend = place_of(view, parent->column, MAX(parent->row, cell->row - 1));
    Vec to = place_of(view, cell->column, cell->row);
    Rect near = rect_inset(view->rect, -PITCH, -PITCH);
    if (!rect_overlaps(near, (Rect){from.x, from.y - 1, PITCH, to.y - from.y + 2}))
        return;
    const Style *panel = gui_style(gui, STYLE_PANEL);
    Rgba ink = cell->on_line ? panel->text : rgba_mix(panel->fill | 0xFF, panel->dim, 0.55F);
    float width = cell->on_line ? 2 : 1.2F;
    float top = fmaxf(from.y, near.y);
    float bottom = fminf(bend.y, rect_bottom(near));
    if (bottom > top)
        draw_box(gui, (Rect){from.x - width / 2, top, width, bottom - top}, 0, ink);
    if (rect_contains(near, to))
        draw_line(gui, bend, to, width, ink);
}

static void draw_cell(Gui *gui, const GameTree *tree, const TreeCell *cell, Vec at, bool is_cursor)
{
    Point point;
    Stone color = node_move(tree, cell->node, &point);
    const Style *style = gui_style(gui, color == STONE_NONE ? STYLE_SELECTED : side_style(color));
    Rgba dim = gui_style(gui, STYLE_PANEL)->dim;
    Rect rect = rect_around(at, NODE_SIZE, NODE_SIZE);
    float radius = color == STONE_NONE ? 7 : NODE_SIZE / 2;
    if (is_cursor) /* with a gap, since a theme's accent may be a stone's colour */
        draw_outline(gui, rect_inset(rect, -4, -4), radius + 4, 2.5F, gui->styles.accent);
    draw_box(gui, rect, radius, style->fill | 0xFF);
    draw_outline(gui, rect, radius, 1, rgba_fade(dim, 0.7F));
    if (color != STONE_NONE)
        draw_text(gui, rect_inset(rect, -20, 0),
                  point_is_pass(point) ? "–" : gui_format(gui, "%d", cell->number),
                  (Font){cell->number < 100 ? 11.5F : 9.5F, WEIGHT_BOLD}, style->text,
                  ALIGN_CENTER);
    else if (node_has_set_up(tree, cell->node))
        draw_icon(gui, at, ICON_PLUS, style->text);
    else
        draw_disc(gui, at, 6, style->text);
    if (tree_value(tree, cell->node, "C") || tree_value(tree, cell->node, "HO")) {
        Vec corner = {at.x + 10, at.y - 10};
        draw_disc(gui, corner, 10, gui_style(gui, STYLE_PANEL)->fill | 0xFF);
        draw_disc(gui, corner, 7, gui->styles.accent);
    }
    for (int dot = 0; cell->folded && dot < 3; dot++)
        draw_disc(gui, (Vec){at.x + 10 + 3.5F * (float)dot, at.y + 13}, 2.4F, dim);
}

static const TreeCell *cell_near(const TreeView *view, Vec at)
{
    for (int i = 0; i < (int)view->cells->len; i++) {
        const TreeCell *cell = cell_at(view, i);
        if (rect_contains(rect_around(place_of(view, cell->column, cell->row), PITCH, PITCH), at))
            return cell;
    }
    return NULL;
}

/* Names the move of the node that is pointed at. */
static void draw_hint(Gui *gui, const TreeView *view, const Document *document)
{
    const TreeCell *cell = cell_near(view, gui->mouse);
    const Board *board = &document->diagram.game.board;
    Point point;
    if (!cell || node_move(document_tree(document), cell->node, &point) == STONE_NONE ||
        !(point_is_pass(point) || board_contains(board, point)))
        return;
    Vec at = place_of(view, cell->column, cell->row);
    Rect bubble = rect_around((Vec){at.x, at.y - 28}, 44, 24);
    draw_surface(gui, bubble, STYLE_POPUP);
    draw_text(gui, bubble, point_is_pass(point) ? _("Pass") : point_name(point, board->size).text,
              FONT_CAPTION, gui_style(gui, STYLE_POPUP)->text, ALIGN_CENTER);
}

void draw_tree_view(Frame *frame, Rect rect, TreeView *view)
{
    Gui *gui = frame->gui;
    const Study *study = &frame->app->study;
    follow(view, study, rect);
    Node node = {TREE_ID, ROLE_CANVAS, _("Variations"), .state = STATE_SKIPS_TAB, rect};
    bool hovered = gui_add(gui, node)->state & STATE_HOVERED;
    draw_surface(gui, rect, STYLE_PANEL);
    Rect outer = gui->clip;
    gui->clip = rect_intersect(outer, rect_inset(rect, 3, 3));
    for (int pass = 0; pass < 2; pass++) { /* the line in hand goes on top */
        for (int i = 1; i < (int)view->cells->len; i++) {
            if (cell_at(view, i)->on_line == pass)
                draw_link(gui, view, cell_at(view, i));
        }
    }
    for (int i = 0; i < (int)view->cells->len; i++) {
        const TreeCell *cell = cell_at(view, i);
        Vec at = place_of(view, cell->column, cell->row);
        if (!rect_overlaps(rect_around(at, PITCH, PITCH), gui->clip))
            continue;
        draw_cell(gui, document_tree(study->document), cell, at, i == view->cursor);
    }
    gui->clip = outer;
    if (hovered && gui->gesture.kind == GESTURE_NONE)
        draw_hint(gui, view, study->document);
}

void tree_view_pointer(Frame *frame, TreeView *view, const Input *input)
{
    Vec start = frame->gui->gesture.start;
    if (input->kind == INPUT_PRESS) {
        view->offset_at_press = view->offset;
        view->dragged = false;
    }
    view->dragged |= vec_distance(input->at, start) > TAP_SLOP;
    if (view->dragged) {
        view->offset = (Vec){view->offset_at_press.x + start.x - input->at.x,
                             view->offset_at_press.y + start.y - input->at.y};
        keep_in_bounds(view);
    } else if (input->kind == INPUT_RELEASE && view->version == frame->app->study.version) {
        const TreeCell *cell = cell_near(view, input->at);
        if (cell)
            frame->action = ACT(ACTION_STUDY_NODE, cell->node);
    }
}

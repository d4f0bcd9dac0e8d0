#include "game/screens/access/operate.h"

#include "engine/rules/notation.h"
#include "game/screens/access/reading.h"

static Action press_key(Ui *ui, Key key)
{
    return ui_input(ui, &(Input){INPUT_KEY, .key = key});
}

static Action operate_cell(Ui *ui, const Item *cell, RequestKind kind)
{
    BoardFacts *facts = &ui->board;
    Point point;
    if (!node_takes_input(facts_control(facts, &ui->gui.tree)) || kind > REQUEST_FOCUS ||
        !point_parse(cell->handle, facts->stones.size, &point) ||
        !board_contains(&facts->stones, point))
        return ACT(ACTION_NONE);
    reading_move_cursor(&ui->gui, facts, point);
    return kind == REQUEST_PRESS ? press_key(ui, KEY_ENTER) : ACT(ACTION_NONE);
}

Action ui_operate(Ui *ui, const Outline *outline, const ReaderRequest *request)
{
    Gui *gui = &ui->gui;
    const Item *item = outline_item(outline, request->id);
    if (item && item->role == ITEM_CELL)
        return operate_cell(ui, item, request->kind);
    const Node *node = item ? tree_find(&gui->tree, item->handle) : NULL;
    if (!node_takes_input(node))
        return ACT(ACTION_NONE);
    gui_focus(gui, node->id);
    if (request->kind == REQUEST_TYPE && node->field) {
        node->field->anchor = 0;
        node->field->caret = node->field->text->len;
        return ui_input(ui, &(Input){INPUT_TEXT, .text = request->text});
    }
    if (request->kind == REQUEST_SLIDE && node->role == ROLE_SLIDER) {
        gui->fired = node->id;
        gui->fired_position = CLAMP(request->position, 0, node->range.max);
    } else if (request->kind == REQUEST_PRESS && item->state & ITEM_PRESSABLE) {
        gui->fired = node->id;
        gui->last_click.at = (Vec){-1, -1}; /* outside any popup */
    }
    /* It ends any press of the pointer's, and has the fired control answer. */
    return ui_input(ui, &(Input){.kind = INPUT_CANCEL});
}

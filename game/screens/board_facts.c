#include "game/screens/board_facts.h"

#include <string.h>

void facts_begin(const BoardView *view)
{
    BoardFacts *facts = view->facts;
    if (!facts)
        return;
    bool resized = facts->stones.size != view->geometry.size;
    facts->drawn = true;
    facts->place = tree_count(&view->gui->tree);
    facts->geometry = view->geometry;
    board_init(&facts->stones, view->geometry.size);
    facts->last = POINT_PASS;
    memset(facts->numbers, 0, sizeof facts->numbers);
    memset(facts->notes, 0, sizeof facts->notes);
    facts->aim = NULL;
    if (resized)
        facts->cursor = board_center(&facts->stones);
}

void facts_note_stones(const BoardView *view, const Board *stones, Point last)
{
    if (!view->facts)
        return;
    view->facts->stones = *stones;
    view->facts->last = last;
}

static bool is_noted(const BoardView *view, Point point)
{
    return view->facts && board_contains(&view->facts->stones, point);
}

void facts_note_number(const BoardView *view, Point point, int number)
{
    if (is_noted(view, point))
        view->facts->numbers[point.y * view->geometry.size + point.x] = (int16_t)number;
}

void facts_note(const BoardView *view, Point point, const char *text)
{
    if (is_noted(view, point))
        view->facts->notes[point.y * view->geometry.size + point.x] = text;
}

bool facts_in_reach(const BoardFacts *facts, const Tree *tree)
{
    return facts->drawn &&
           (tree_count(tree) == 0 || tree_node(tree, tree->first_live)->role != ROLE_DIALOG);
}

const Node *facts_control(const BoardFacts *facts, const Tree *tree)
{
    for (int i = facts->place; facts_in_reach(facts, tree) && i < tree_count(tree); i++) {
        const Node *node = tree_node(tree, i);
        if (node->role == ROLE_CANVAS &&
            rect_contains(node->rect, rect_center(facts->geometry.rect)))
            return node;
    }
    return NULL;
}

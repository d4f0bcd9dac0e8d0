#include "game/screens/access/reading.h"

#include "game/screens/access/words.h"
#include "game/screens/aim.h"

void reading_move_cursor(Gui *gui, BoardFacts *facts, Point point)
{
    const Node *control = facts_control(facts, &gui->tree);
    facts->cursor = point;
    facts->cursor_shown = true;
    if (facts->aim)
        aim_move_to(facts->aim, point);
    if (control)
        gui_focus(gui, control->id);
}

static void step_cursor(Frame *frame, Key key, GString *speech)
{
    BoardFacts *facts = frame->facts;
    Point next = point_towards(facts->cursor, key);
    reading_move_cursor(frame->gui, facts,
                        board_contains(&facts->stones, next) ? next : facts->cursor);
    if (!facts_control(facts, &frame->gui->tree)) /* the focus cannot follow it */
        words_of_point(g_string_truncate(speech, 0), facts, facts->cursor);
}

/* Beside a board, its status and the score. Elsewhere, all the text. */
static void read_screen(const Frame *frame, GString *speech)
{
    const Tree *tree = &frame->gui->tree;
    bool has_board = facts_in_reach(frame->facts, tree);
    for (int i = tree->first_live; i < tree_count(tree); i++) {
        const Node *node = tree_node(tree, i);
        if (node->role == ROLE_STATUS || node->state & STATE_ANNOUNCED ||
            g_strcmp0(node->id, "score") == 0 || (!has_board && node->parent < tree->first_live)) {
            if (node->role < ROLE_BUTTON || node->state & STATE_ANNOUNCED)
                words_of_node(speech, node);
            words_within(speech, tree, i);
            int outer = i;
            while (i + 1 < tree_count(tree) && tree_node(tree, i + 1)->parent >= outer)
                i++;
        }
    }
}

bool reading_key(Frame *frame, const Input *input, GString *speech)
{
    const BoardFacts *facts = frame->facts;
    bool has_board = facts_in_reach(facts, &frame->gui->tree);
    if (input->key <= KEY_DOWN && input->shift && !input->control && has_board && !facts->aim) {
        step_cursor(frame, input->key, speech);
        return true;
    }
    int letter = input->key == KEY_LETTER && input->control ? input->letter : 0;
    if (letter == 'i')
        read_screen(frame, g_string_truncate(speech, 0));
    else if (letter == 'l' && has_board)
        words_of_last_move(g_string_truncate(speech, 0), facts);
    else if (letter == 'k' && has_board)
        words_of_lines(g_string_truncate(speech, 0), facts);
    else if (letter == 'b' && has_board)
        words_of_board(g_string_truncate(speech, 0), facts);
    else
        return false;
    return true;
}

void draw_reading_cursor(Frame *frame)
{
    BoardFacts *facts = frame->facts;
    Gui *gui = frame->gui;
    if (!facts_in_reach(facts, &gui->tree))
        return;
    const Node *control = facts_control(facts, &gui->tree);
    facts->cursor_shown &= !facts->aim && gui->gesture.kind == GESTURE_NONE &&
                           (!control || gui_has_focus(gui, control->id));
    if (facts->cursor_shown)
        draw_board_cursor(&(BoardView){gui, &frame->app->look, .geometry = facts->geometry},
                          facts->cursor);
}

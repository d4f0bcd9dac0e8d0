#include "game/model/study/editing.h"

#include "engine/records/edit/turn.h"

NodeId study_add_moves(Document *document, const Point *moves, int count)
{
    NodeId node = document_cursor(document);
    Stone color = game_to_move(&document->diagram.game);
    for (int i = 0; i < count; i++, color = stone_other(color))
        node = diagram_play(document->history, node, moves[i], color);
    return node;
}

static bool is_plain_line(const GameTree *tree)
{
    Board board;
    board_init(&board, tree_size(tree));
    for (NodeId node = tree_first_child(tree, NODE_ROOT); node != NODE_NONE;
         node = tree_first_child(tree, node)) {
        Point point;
        if (node_move(tree, node, &point) == STONE_NONE || tree_first_property(tree, node).name ||
            tree_next_sibling(tree, node) != NODE_NONE ||
            !(point_is_pass(point) || board_contains(&board, point)))
            return false;
    }
    return !node_has_set_up(tree, NODE_ROOT) && !tree_value(tree, NODE_ROOT, "C");
}

/* Its names and rule are worth more than an empty board's. */
static bool is_described(const GameTree *tree)
{
    return tree_value(tree, NODE_ROOT, "PB") || tree_value(tree, NODE_ROOT, "PW") ||
           tree_value(tree, NODE_ROOT, "RU");
}

bool study_merge(Document *document, const Collection *collection)
{
    const CollectionGame *game = collection->games->pdata[0];
    const GameTree *tree = game->tree;
    if (collection->games->len > 1 || game->refusal || !is_plain_line(tree) ||
        tree_size(tree) != tree_size(document_tree(document)) ||
        node_has_set_up(document_tree(document), NODE_ROOT) ||
        (document_is_blank(document) && is_described(tree)))
        return false;
    History *history = document_begin_edit(document);
    NodeId end = NODE_ROOT;
    for (NodeId node = tree_first_child(tree, NODE_ROOT); node != NODE_NONE;
         node = tree_first_child(tree, node)) {
        Point point;
        Stone color = node_move(tree, node, &point);
        end = diagram_play(history, end, point, color);
    }
    document_go_to(document, end);
    return true;
}

/* Each of these returns the node to go to. */

static NodeId play(Document *document, Point point, bool other_side)
{
    const Game *game = &document->diagram.game;
    NodeId cursor = document_cursor(document);
    if (!point_is_pass(point) && !board_is_free(&game->board, point))
        return cursor;
    Stone color = other_side ? stone_other(game_to_move(game)) : game_to_move(game);
    return diagram_play(document->history, cursor, point, color);
}

static NodeId set_up(Document *document, const Board *stones, Stone to_move)
{
    return diagram_set_up(document->history, document_cursor(document), stones, to_move);
}

/* A second click takes the stone away again. */
static NodeId put_stone(Document *document, Point point, Stone stone)
{
    const Game *game = &document->diagram.game;
    Board board = game->board;
    if (stone == STONE_NONE && board_at(&board, point) == STONE_NONE)
        return document_cursor(document);
    board_set(&board, point, board_at(&board, point) == stone ? STONE_NONE : stone);
    return set_up(document, &board, game_to_move(game));
}

static NodeId put_mark(Document *document, Point point, int tool)
{
    NodeId node = document_cursor(document);
    Marks marks;
    marks_read(document_tree(document), node, &marks);
    int at = point.y * document->diagram.game.board.size + point.x;
    MarkShape shape = (MarkShape)MIN(tool, (int)MARK_LABEL);
    bool has_it = shape == MARK_LABEL ? marks.labels[at] != NULL : marks.shapes[at] == shape;
    g_autofree char *label = marks_next_label(&marks, tool == TOOL_NUMBER);
    marks_put(document->history, node, point, has_it ? MARK_NONE : shape, label);
    return node;
}

static NodeId touch(Study *study, Point point, bool other_side)
{
    Document *document = study->document;
    if (!board_contains(&document->diagram.game.board, point))
        return document_cursor(document);
    if (study->mode == STUDY_MARKS)
        return put_mark(document, point, study->mark_tool);
    if (study->mode == STUDY_MOVES)
        return play(document, point, other_side);
    Stone stone = study->set_up_stone;
    return put_stone(document, point,
                     other_side && stone != STONE_NONE ? stone_other(stone) : stone);
}

static NodeId clear(Study *study)
{
    Document *document = study->document;
    Board board = document->diagram.game.board;
    if (study->mode == STUDY_MARKS) {
        marks_clear(document->history, document_cursor(document));
    } else if (board_stone_count(&board) > 0) {
        board_init(&board, board.size);
        return set_up(document, &board, game_to_move(&document->diagram.game));
    }
    return document_cursor(document);
}

static NodeId change(Study *study, Action action)
{
    Document *document = study->document;
    History *history = document_begin_edit(document);
    const Game *game = &document->diagram.game;
    NodeId cursor = document_cursor(document);
    switch (action.kind) {
    case ACTION_STUDY_POINT:
    case ACTION_STUDY_POINT_OTHER:
        return touch(study, (Point){action.index, action.value},
                     action.kind == ACTION_STUDY_POINT_OTHER);
    case ACTION_STUDY_MOVE:
        return play(document, (Point){action.index, action.value}, false);
    case ACTION_STUDY_SIDE:
        return (Stone)action.index == game_to_move(game)
                   ? cursor
                   : set_up(document, &game->board, (Stone)action.index);
    case ACTION_STUDY_CLEAR:
        return clear(study);
    case ACTION_STUDY_RULE:
        history_set_text(history, NODE_ROOT, "RU", rule_id((Rule)action.index));
        return cursor;
    case ACTION_STUDY_PROMOTE:
        history_promote(history, cursor);
        return cursor;
    case ACTION_STUDY_DELETE:
        if (cursor == NODE_ROOT)
            return cursor;
        history_delete(history, cursor);
        return tree_parent(document_tree(document), cursor);
    default:
        history_turn(history, action.index);
        return cursor;
    }
}

/* Typing that nothing has interrupted is undone as one. */
static void comment(Study *study, const char *text)
{
    Document *document = study->document;
    if (study->typed_version != document->version)
        document_begin_edit(document);
    history_set_text(document->history, document_cursor(document), "C", text);
    study->typed_version = ++document->version;
}

static int count_nodes_from(const GameTree *tree, NodeId top)
{
    int count = 1;
    for (NodeId node = top;; count++) {
        NodeId next = tree_first_child(tree, node);
        for (; next == NODE_NONE && node != top; node = tree_parent(tree, node))
            next = tree_next_sibling(tree, node);
        if (next == NODE_NONE)
            return count;
        node = next;
    }
}

/* One key can take away far more than is in sight. */
static void tell_of_deletion(App *app, NodeId node)
{
    int count = node == NODE_ROOT ? 0 : count_nodes_from(document_tree(app->study.document), node);
    if (count > 1)
        app_inform(app, sentence(ngettext("%d move is deleted. Undo brings it back.",
                                          "%d moves are deleted. Undo brings them back.", count),
                                 count)
                            .text);
}

void study_edit(App *app, Action action)
{
    Study *study = &app->study;
    Document *document = study->document;
    NodeId before = document_cursor(document);
    switch (action.kind) {
    case ACTION_STUDY_MODE:
        study->mode = (StudyMode)action.index;
        break;
    case ACTION_STUDY_STONE:
        study->set_up_stone = (Stone)action.index;
        break;
    case ACTION_STUDY_MARK:
        study->mark_tool = action.index;
        break;
    case ACTION_STUDY_OTHER_SIDE:
        diagram_set_side(&document->diagram, stone_other(game_to_move(&document->diagram.game)));
        document->version++;
        break;
    case ACTION_STUDY_COMMENT:
        comment(study, action.text);
        break;
    case ACTION_STUDY_UNDO:
        document_undo(document);
        break;
    case ACTION_STUDY_REDO:
        document_redo(document);
        break;
    case ACTION_STUDY_DELETE:
        tell_of_deletion(app, before);
        document_go_to(document, change(study, action));
        break;
    default:
        document_go_to(document, change(study, action));
        if (tree_parent(document_tree(document), document_cursor(document)) == before &&
            !point_is_pass(document->diagram.last))
            app_emit(app, (Effect){EFFECT_SOUND, .index = ASSET_STONE_SOUND});
    }
}

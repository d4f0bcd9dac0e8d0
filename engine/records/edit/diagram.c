#include "engine/records/edit/diagram.h"

#include "engine/records/edit/values.h"
#include "engine/records/scan.h"

#include <string.h>

static const char *const SET_UPS[] = {
    [STONE_NONE] = "AE", [STONE_BLACK] = "AB", [STONE_WHITE] = "AW"};

void diagram_start(Diagram *diagram, int size, Rule rule)
{
    *diagram = (Diagram){.last = POINT_PASS};
    game_start(&diagram->game, (Terms){rule, .size = size}, SEAT_ONE);
}

Stone node_move(const GameTree *tree, NodeId node, Point *point)
{
    Event event = {0};
    Stone color;
    tree_event(tree, node, &event, &color);
    *point = color != STONE_NONE && event.kind != EVENT_PASS ? event.point : POINT_PASS;
    return color;
}

bool node_has_set_up(const GameTree *tree, NodeId node)
{
    return tree_value(tree, node, "AB") || tree_value(tree, node, "AW") ||
           tree_value(tree, node, "AE");
}

static void put_stones(Diagram *diagram, Board *board, const char *value, Stone stone)
{
    PointRange range;
    if (!value_range(value, board->size, &range)) {
        if (*scan_blanks(value))
            diagram->refusal = MOVE_OFF_BOARD;
        return;
    }
    for (Point at = range.first; at.y <= range.last.y; at.y++) {
        for (at.x = range.first.x; at.x <= range.last.x; at.x++)
            board_set(board, at, stone);
    }
}

static Stone side_with_fewer(const Board *board)
{
    int lead = 0;
    for (int i = 0; i < board->size * board->size; i++)
        lead += (board->cells[i] == STONE_BLACK) - (board->cells[i] == STONE_WHITE);
    return lead > 0 ? STONE_WHITE : STONE_BLACK;
}

static void take_set_up(Diagram *diagram, const GameTree *tree, NodeId node)
{
    Game *game = &diagram->game;
    Board board = game->board;
    for (Property property = tree_first_property(tree, node); property.name;
         property = tree_next_property(tree, property)) {
        for (Stone stone = STONE_NONE; stone <= STONE_WHITE; stone++) {
            if (strcmp(property.name, SET_UPS[stone]) == 0)
                put_stones(diagram, &board, property.value, stone);
        }
    }
    game_set_up(game, &board, diagram->side_named ? game_to_move(game) : side_with_fewer(&board));
    diagram->moves = 0;
    memset(diagram->numbers, 0, sizeof diagram->numbers);
}

void diagram_set_side(Diagram *diagram, Stone to_move)
{
    diagram->side_named = true;
    if (game_to_move(&diagram->game) != to_move)
        game_set_up(&diagram->game, &diagram->game.board, to_move);
}

static void take_move(Diagram *diagram, Point point, Stone color)
{
    Game *game = &diagram->game;
    bool passes = point_is_pass(point);
    diagram->moves++;
    if (!passes && !board_is_free(&game->board, point)) {
        diagram->refusal = board_contains(&game->board, point) ? MOVE_OCCUPIED : MOVE_OFF_BOARD;
        diagram_set_side(diagram, stone_other(color));
        return;
    }
    diagram_set_side(diagram, color);
    Event event = passes ? (Event){.kind = EVENT_PASS} : (Event){EVENT_PLACE, .point = point};
    if (game_apply(game, event) != MOVE_OK) {
        Board board = game->board;
        if (!passes)
            board_set(&board, point, color);
        game_set_up(game, &board, stone_other(color));
    }
    diagram->last = point;
    if (!passes)
        diagram->numbers[point.y * game->board.size + point.x] = diagram->moves;
}

/* The side that PL names. Without it, a set-up's first move tells. */
static Stone named_side(const GameTree *tree, NodeId node)
{
    const char *player = tree_value(tree, node, "PL");
    if (player) {
        char letter = g_ascii_tolower(*scan_blanks(player));
        return letter == 'w' || letter == '2' ? STONE_WHITE : STONE_BLACK;
    }
    NodeId child = tree_first_child(tree, node);
    Point point;
    bool starts = node == NODE_ROOT || node_has_set_up(tree, node);
    return starts && child != NODE_NONE ? node_move(tree, child, &point) : STONE_NONE;
}

void diagram_advance(Diagram *diagram, const GameTree *tree, NodeId node)
{
    diagram->last = POINT_PASS;
    diagram->refusal = MOVE_OK;
    if (node_has_set_up(tree, node))
        take_set_up(diagram, tree, node);
    Point point;
    Stone color = node_move(tree, node, &point);
    if (color != STONE_NONE)
        take_move(diagram, point, color);
    else if (tree_value(tree, node, "B") || tree_value(tree, node, "W"))
        diagram->refusal = MOVE_OFF_BOARD; /* they are properties only if they name no point */
    Stone side = named_side(tree, node);
    if (side != STONE_NONE)
        diagram_set_side(diagram, side);
}

void diagram_at(Diagram *diagram, const GameTree *tree, Rule rule, NodeId node)
{
    g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(NodeId));
    for (; node != NODE_NONE; node = tree_parent(tree, node))
        g_array_append_val(path, node);
    diagram_start(diagram, tree_size(tree), rule);
    for (guint i = path->len; i-- > 0;)
        diagram_advance(diagram, tree, g_array_index(path, NodeId, i));
}

NodeId diagram_set_up(History *history, NodeId node, const Board *stones, Stone to_move)
{
    const GameTree *tree = history_tree(history);
    Event event;
    Stone color;
    if (tree_first_child(tree, node) != NODE_NONE || tree_event(tree, node, &event, &color))
        node = history_add_node(history, node);
    Diagram before;
    diagram_at(&before, tree, stones->rule, tree_parent(tree, node));
    for (Stone stone = STONE_NONE; stone <= STONE_WHITE; stone++) {
        g_autoptr(GPtrArray) values = values_new();
        for (int i = 0; i < stones->size * stones->size; i++) {
            if (stones->cells[i] == stone && before.game.board.cells[i] != stone)
                values_add_point(values, (Point){i % stones->size, i / stones->size});
        }
        history_set_values(history, node, SET_UPS[stone], values);
    }
    history_set_text(history, node, "PL", to_move == STONE_BLACK ? "B" : "W");
    return node;
}

NodeId node_find_move(const GameTree *tree, NodeId node, Point point, Stone color)
{
    NodeId child = tree_first_child(tree, node);
    for (Point at; child != NODE_NONE; child = tree_next_sibling(tree, child)) {
        if (node_move(tree, child, &at) == color && point_equal(at, point))
            break;
    }
    return child;
}

NodeId diagram_play(History *history, NodeId node, Point point, Stone color)
{
    GameTree *tree = history_tree(history);
    NodeId child = node_find_move(tree, node, point, color);
    if (child != NODE_NONE)
        return child;
    child = history_add_node(history, node);
    tree_set_event(tree, child,
                   point_is_pass(point) ? (Event){.kind = EVENT_PASS}
                                        : (Event){EVENT_PLACE, .point = point},
                   color);
    return child;
}

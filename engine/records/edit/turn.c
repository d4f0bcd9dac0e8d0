#include "engine/records/edit/turn.h"

#include "engine/records/edit/values.h"

#include <string.h>

typedef enum { HOLDS_RANGE, HOLDS_TWO_POINTS, HOLDS_LABEL } PointUse;

static const struct {
    const char *name;
    PointUse use;
} POINT_PROPERTIES[] = {{"AB", HOLDS_RANGE},      {"AW", HOLDS_RANGE},      {"AE", HOLDS_RANGE},
                        {"TR", HOLDS_RANGE},      {"SQ", HOLDS_RANGE},      {"CR", HOLDS_RANGE},
                        {"MA", HOLDS_RANGE},      {"SL", HOLDS_RANGE},      {"DD", HOLDS_RANGE},
                        {"VW", HOLDS_RANGE},      {"TB", HOLDS_RANGE},      {"TW", HOLDS_RANGE},
                        {"AR", HOLDS_TWO_POINTS}, {"LN", HOLDS_TWO_POINTS}, {"LB", HOLDS_LABEL}};

/* Only the two quarter turns are not their own inverses. */
int symmetry_inverse(int symmetry)
{
    return symmetry == 5 || symmetry == 6 ? symmetry ^ 3 : symmetry;
}

/* NULL if the value is not understood. */
static char *turned_value(const char *value, PointUse use, int size, int symmetry)
{
    Point a;
    Point b;
    const char *rest = value_point(value, size, &a);
    if (!rest)
        return NULL;
    a = point_turned(a, size, symmetry);
    if (use == HOLDS_LABEL || *rest != ':')
        return g_strdup_printf("%c%c%s", 'a' + a.x, 'a' + a.y, rest);
    rest = value_point(rest + 1, size, &b);
    if (!rest)
        return NULL;
    b = point_turned(b, size, symmetry);
    if (use == HOLDS_RANGE) {
        Point first = {MIN(a.x, b.x), MIN(a.y, b.y)};
        b = (Point){MAX(a.x, b.x), MAX(a.y, b.y)};
        a = first;
    }
    return g_strdup_printf("%c%c:%c%c%s", 'a' + a.x, 'a' + a.y, 'a' + b.x, 'a' + b.y, rest);
}

static void turn_properties(GameTree *tree, NodeId node, int symmetry)
{
    for (size_t i = 0; i < G_N_ELEMENTS(POINT_PROPERTIES); i++) {
        const char *name = POINT_PROPERTIES[i].name;
        if (!tree_value(tree, node, name))
            continue;
        g_autoptr(GPtrArray) values = values_of(tree, node, name);
        for (guint v = 0; v < values->len; v++) {
            char *turned =
                turned_value(values->pdata[v], POINT_PROPERTIES[i].use, tree_size(tree), symmetry);
            if (turned) {
                g_free(values->pdata[v]);
                values->pdata[v] = turned;
            }
        }
        values_put(tree, node, name, values);
    }
}

void tree_turn(GameTree *tree, int symmetry)
{
    Board board;
    board_init(&board, tree_size(tree));
    for (NodeId node = NODE_ROOT; node < tree_node_count(tree); node++) {
        Event event;
        Stone color;
        if (node != NODE_ROOT && tree_event(tree, node, &event, &color) &&
            event_has_point(event.kind) && board_contains(&board, event.point)) {
            event.point = point_turned(event.point, board.size, symmetry);
            event.spent_ms = 0; /* leaves its property alone */
            tree_set_event(tree, node, event, color);
        }
        if (tree_first_property(tree, node).name)
            turn_properties(tree, node, symmetry);
    }
}

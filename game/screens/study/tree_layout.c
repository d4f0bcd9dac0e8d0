#include "game/screens/study/tree_layout.h"

enum {
    WHOLE_NODES_MAX = 600,
    REACH = 30,         /* columns on either side of the cursor */
    FOLDED_LENGTH = 3,  /* of a variation that is not in hand */
    SIBLINGS_REACH = 40 /* on either side of the line's */
};

typedef struct {
    const Document *document;
    const GameTree *tree;
    bool whole;
    int first_column, last_column;
    GArray *cells;
    int free_rows[WHOLE_NODES_MAX + 1]; /* by column, from the first */
    int cursor;
} Plan;

static TreeCell *cell_at(const Plan *plan, int index)
{
    return &g_array_index(plan->cells, TreeCell, index);
}

static bool is_on_line(const Plan *plan, NodeId node, int column)
{
    const Document *document = plan->document;
    return column < (int)document->line->len && document_line_node(document, column) == node;
}

static int number_after(const GameTree *tree, NodeId node, int before)
{
    Point point;
    return (node_has_set_up(tree, node) ? 0 : before) +
           (node_move(tree, node, &point) != STONE_NONE);
}

/* A node and its first children, in one row. Returns the last one's index. */
static int add_chain(Plan *plan, TreeCell cell)
{
    int first = (int)plan->cells->len;
    for (int spare = FOLDED_LENGTH;;) {
        NodeId child = tree_first_child(plan->tree, cell.node);
        cell.on_line = is_on_line(plan, cell.node, cell.column);
        spare -= !cell.on_line && !plan->whole;
        bool ends = child == NODE_NONE || spare == 0 || cell.column == plan->last_column;
        cell.folded =
            child != NODE_NONE && (ends || (!plan->whole && !cell.on_line &&
                                            tree_next_sibling(plan->tree, child) != NODE_NONE));
        if (cell.node == document_cursor(plan->document))
            plan->cursor = (int)plan->cells->len;
        g_array_append_val(plan->cells, cell);
        if (ends)
            break;
        cell = (TreeCell){child, cell.column + 1, cell.row, (int)plan->cells->len - 1,
                          .number = number_after(plan->tree, child, cell.number)};
    }
    int last = (int)plan->cells->len - 1;
    int row = cell.row;
    for (int i = first; i <= last; i++)
        row = MAX(row, plan->free_rows[cell_at(plan, i)->column - plan->first_column]);
    for (int i = first; i <= last; i++) {
        cell_at(plan, i)->row = row;
        plan->free_rows[cell_at(plan, i)->column - plan->first_column] = row + 1;
    }
    return last;
}

/* A variation that is yet to be laid out. */
typedef struct {
    NodeId node;
    int parent;
} Branch;

/* Pushes the later children of a cell, so that the first of them is taken first. */
static void push_branches(Plan *plan, GArray *stack, int index)
{
    TreeCell *cell = cell_at(plan, index);
    NodeId first = tree_first_child(plan->tree, cell->node);
    if (first == NODE_NONE || cell->column == plan->last_column || !(plan->whole || cell->on_line))
        return;
    int held = 0;
    for (NodeId at = first; !plan->whole && !is_on_line(plan, at, cell->column + 1); held++)
        at = tree_next_sibling(plan->tree, at);
    guint bottom = stack->len;
    NodeId node = tree_next_sibling(plan->tree, first);
    for (int place = 1; node != NODE_NONE; place++, node = tree_next_sibling(plan->tree, node)) {
        Branch branch = {node, index};
        if (plan->whole || ABS(place - held) <= SIBLINGS_REACH)
            g_array_insert_val(stack, bottom, branch);
        else
            cell->folded = true;
        if (!plan->whole && place > held + SIBLINGS_REACH)
            break;
    }
}

/* Later forks are laid out first, so that no connecting line crosses a variation. */
static void add_variation(Plan *plan, GArray *stack, TreeCell start)
{
    int first = (int)plan->cells->len;
    int last = add_chain(plan, start);
    if (start.parent >= 0) { /* the link from the parent, and a gap, take its column too */
        int *free_row = &plan->free_rows[start.column - 1 - plan->first_column];
        *free_row = MAX(*free_row, cell_at(plan, first)->row + 1);
    }
    for (int index = first; index <= last; index++)
        push_branches(plan, stack, index);
}

int tree_lay_out(const Document *document, GArray *cells)
{
    const GameTree *tree = document_tree(document);
    Plan plan = {document, tree, tree_node_count(tree) <= WHOLE_NODES_MAX, .cells = cells};
    plan.first_column = plan.whole ? 0 : MAX(0, document->depth - REACH);
    plan.last_column = plan.whole ? WHOLE_NODES_MAX : document->depth + REACH;
    g_array_set_size(cells, 0);

    int number = 0;
    for (int depth = 0; depth <= plan.first_column; depth++)
        number = number_after(tree, document_line_node(document, depth), number);
    g_autoptr(GArray) stack = g_array_new(FALSE, FALSE, sizeof(Branch));
    add_variation(&plan, stack,
                  (TreeCell){document_line_node(document, plan.first_column), plan.first_column,
                             .parent = -1, number});
    while (stack->len > 0) {
        Branch branch = g_array_index(stack, Branch, stack->len - 1);
        g_array_set_size(stack, stack->len - 1);
        const TreeCell *parent = cell_at(&plan, branch.parent);
        add_variation(&plan, stack,
                      (TreeCell){branch.node, parent->column + 1, parent->row + 1, branch.parent,
                                 .number = number_after(tree, branch.node, parent->number)});
    }
    return plan.cursor;
}

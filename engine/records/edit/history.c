/* A change holds the state that is not in the tree. Applying it exchanges the two, so the same
 * function undoes it and makes it again. */
#include "engine/records/edit/history.h"

#include "engine/records/edit/turn.h"
#include "engine/records/edit/values.h"

typedef enum { CHANGE_LINK, CHANGE_VALUES, CHANGE_TURN } ChangeKind;

typedef struct {
    ChangeKind kind;
    NodeId node;
    bool attaches;
    NodeId after;
    const char *name; /* interned */
    GPtrArray *values;
    int symmetry;
} Change;

typedef struct {
    GameTree *tree;
    NodeId before, after; /* the cursor */
    unsigned state;       /* that it leads to */
    GArray *changes;
} Step;

struct History {
    GArray *steps;
    guint made; /* the rest have been undone */
    unsigned last_state;
    GameTree *tree;
    NodeId at;
    bool step_is_open;
};

static void clear_change(void *data)
{
    Change *change = data;
    g_clear_pointer(&change->values, g_ptr_array_unref);
}

static void clear_step(void *data)
{
    g_array_unref(((Step *)data)->changes);
}

History *history_new(void)
{
    History *history = g_new0(History, 1);
    history->steps = g_array_new(FALSE, FALSE, sizeof(Step));
    g_array_set_clear_func(history->steps, clear_step);
    return history;
}

void history_free(History *history)
{
    if (history)
        g_array_unref(history->steps);
    g_free(history);
}

void history_begin(History *history, GameTree *tree, NodeId at)
{
    history->tree = tree;
    history->at = at;
    history->step_is_open = false;
}

GameTree *history_tree(const History *history)
{
    return history->tree;
}

static Step *last_made(const History *history)
{
    return &g_array_index(history->steps, Step, history->made - 1);
}

unsigned history_state(const History *history)
{
    return history->made > 0 ? last_made(history)->state : 0;
}

static void exchange(GameTree *tree, Change *change)
{
    if (change->kind == CHANGE_TURN) {
        tree_turn(tree, change->symmetry);
        change->symmetry = symmetry_inverse(change->symmetry);
    } else if (change->kind == CHANGE_VALUES) {
        g_autoptr(GPtrArray) wanted = change->values;
        change->values = values_of(tree, change->node, change->name);
        values_put(tree, change->node, change->name, wanted);
    } else if (change->attaches) {
        tree_attach(tree, change->node, change->after);
        change->attaches = false;
    } else {
        change->after = tree_detach(tree, change->node);
        change->attaches = true;
    }
}

/* The step in hand, which is about to change. */
static Step *open_step(History *history)
{
    if (!history->step_is_open) {
        Step step = {history->tree, history->at, history->at,
                     .changes = g_array_new(FALSE, FALSE, sizeof(Change))};
        g_array_set_clear_func(step.changes, clear_change);
        g_array_set_size(history->steps, history->made++);
        g_array_append_val(history->steps, step);
        history->step_is_open = true;
    }
    last_made(history)->state = ++history->last_state;
    return last_made(history);
}

static void make(History *history, Change change)
{
    exchange(history->tree, &change);
    g_array_append_val(open_step(history)->changes, change);
}

NodeId history_add_node(History *history, NodeId parent)
{
    Change removal = {CHANGE_LINK, .node = tree_add_node(history->tree, parent, 0)};
    Step *step = open_step(history);
    g_array_append_val(step->changes, removal);
    return step->after = removal.node;
}

void history_delete(History *history, NodeId node)
{
    make(history, (Change){CHANGE_LINK, .node = node});
    last_made(history)->after = tree_parent(history->tree, node);
}

void history_promote(History *history, NodeId node)
{
    for (const GameTree *tree = history->tree; node != NODE_ROOT; node = tree_parent(tree, node)) {
        if (tree_first_child(tree, tree_parent(tree, node)) == node)
            continue;
        make(history, (Change){CHANGE_LINK, .node = node});
        make(history, (Change){CHANGE_LINK, node, .attaches = true, .after = NODE_NONE});
    }
}

/* Takes the old values. Of a run of changes to one property, as in typing, the first is enough. */
static void note_values(History *history, NodeId node, const char *name, GPtrArray *old)
{
    Change change = {CHANGE_VALUES, node, .name = g_intern_string(name), .values = old};
    g_autoptr(GPtrArray) now = values_of(history->tree, node, name);
    if (!values_equal(old, now)) {
        GArray *changes = open_step(history)->changes;
        const Change *last =
            changes->len > 0 ? &g_array_index(changes, Change, changes->len - 1) : NULL;
        if (!last || last->node != node || last->name != change.name) {
            g_array_append_val(changes, change);
            return;
        }
    }
    g_ptr_array_unref(old);
}

void history_set_values(History *history, NodeId node, const char *name, const GPtrArray *values)
{
    GPtrArray *old = values_of(history->tree, node, name);
    if (!values_equal(old, values))
        values_put(history->tree, node, name, values);
    note_values(history, node, name, old);
}

void history_set_text(History *history, NodeId node, const char *name, const char *text)
{
    GPtrArray *old = values_of(history->tree, node, name);
    tree_set_text(history->tree, node, name, text);
    note_values(history, node, name, old);
}

void history_turn(History *history, int symmetry)
{
    make(history, (Change){CHANGE_TURN, .symmetry = symmetry});
}

bool history_can_undo(const History *history)
{
    return history->made > 0;
}

bool history_can_redo(const History *history)
{
    return history->made < history->steps->len;
}

HistoryPlace history_undo(History *history)
{
    g_assert(history_can_undo(history));
    const Step *step = last_made(history);
    history->made--;
    history->step_is_open = false;
    for (guint i = step->changes->len; i-- > 0;)
        exchange(step->tree, &g_array_index(step->changes, Change, i));
    return (HistoryPlace){step->tree, step->before};
}

HistoryPlace history_redo(History *history)
{
    g_assert(history_can_redo(history));
    history->made++;
    const Step *step = last_made(history);
    for (guint i = 0; i < step->changes->len; i++)
        exchange(step->tree, &g_array_index(step->changes, Change, i));
    return (HistoryPlace){step->tree, step->after};
}
